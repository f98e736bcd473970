// A draft's changes in plain words, to read before saving.
import {
  applyEdits,
  isEqual,
  isObject,
  type Json,
  type Path,
  startsWith,
  valueAt,
} from '#contract/json-edit.ts'
import type { Draft } from '#contract/studio.ts'
import { childOf, type Field, fieldAt, opensApart } from './form/field.ts'
import { inBrief, nameOf } from './form/summary.ts'
import { beneath, shownAt, type View } from './layers.ts'
import { trailOf } from './problems.ts'
import { expanded } from './schema.ts'

function differences(
  before: Json | undefined,
  after: Json | undefined,
  path: Path,
  view: View,
): Path[] {
  if (isEqual(before, after)) return []
  const isTable = [before, after].every((it) => it === undefined || isObject(it))
  const isWhole = (!before || !after) && opensApart(fieldAt(view, path))
  const keys = Object.keys({ ...(isObject(before) && before), ...(isObject(after) && after) })
  if (!isTable || isWhole || keys.length === 0) return [path]
  return keys.flatMap((key) =>
    differences(valueAt(before, [key]), valueAt(after, [key]), [...path, key], view),
  )
}

/** The field as it would be with this value. */
function holding(view: View, path: Path, value: Json): Field {
  return fieldAt({ ...view, config: applyEdits(view.config, [{ op: 'set', path, value }]) }, path)
}

function itemsIn(view: View, path: Path, value: Json | undefined) {
  const items = Array.isArray(value) ? value : []
  const list = holding(view, path, items)
  return items.map((item, index) => ({ item, name: nameOf(childOf(list, index)) }))
}

function listChange(view: View, path: Path, before: Json | undefined, after: Json | undefined) {
  const [old, now] = [itemsIn(view, path, before), itemsIn(view, path, after)]
  const left = [...old]
  const take = (isSame: (it: (typeof old)[number]) => boolean) =>
    left.some(isSame) ? left.splice(left.findIndex(isSame), 1)[0] : undefined
  const same = now.map(({ item }) => take((it) => isEqual(it.item, item)))
  const was = now.map(({ name }, index) => same[index] ?? take((it) => it.name === name))
  const places = was.flatMap((it) => (it ? old.indexOf(it) : []))
  const isReordered = places.some((place, index) => place < (places[index - 1] ?? 0))
  return Object.entries({
    Added: now.filter((_, index) => !was[index]),
    Changed: now.filter((_, index) => was[index] && !same[index]),
    Removed: left,
    'New order': isReordered ? now : [],
  })
    .filter(([, items]) => items.length > 0)
    .map(([how, items]) => `${how}: ${items.map(({ name }) => name).join(', ')}`)
    .join('\n')
}

/** `view` has no environment. `lost` are the paths at which someone else's change is kept. */
export function describeChanges({ seen, edits }: Draft, view: View, lost: Path[]) {
  const own = applyEdits(seen, edits)

  function describe(path: Path, field: Field): string {
    const [written, now] = [valueAt(seen, path), valueAt(own, path)]
    if (opensApart(field) || isEqual(now ?? written, {}))
      return written === undefined ? 'Added' : now === undefined ? 'Removed' : 'Changed'
    const usual = path[0] === 'environments' ? shownAt(view, path.slice(2)) : beneath(view, path)
    const [before, after] = [written ?? usual, now ?? usual]
    if (field.schema.items) {
      const [old, list] = [before, after].map((it) => expanded(field.schema, it))
      return listChange(view, path, old, list) || 'The same items as before'
    }
    const [old, value] = [before, after].map(
      (it) => it !== undefined && `“${inBrief(field.schema, it)}”`,
    )
    return [value || 'Not set', old !== value && old].filter(Boolean).join(', in place of ')
  }

  return differences(seen, own, [], view)
    .filter((path) => !lost.some((it) => startsWith(path, it)))
    .map((path) => fieldAt(view, path))
    .map((field) => ({ path: field.path, what: trailOf(field), how: describe(field.path, field) }))
}

/** The names of the settings and texts that differ between two drafts of one brand. */
export function changedBetween(a: Draft, b: Draft, view: View): string[] {
  const [before, after] = [a, b].map(({ seen, edits }) => applyEdits(seen, edits))
  const settings = differences(before, after, [], view).map((path) => trailOf(fieldAt(view, path)))
  const texts = Object.keys({ ...a.files, ...b.files }).filter((it) => a.files[it] !== b.files[it])
  return settings.length > 0 ? settings : texts.map((file) => `the text of ${file}`)
}
