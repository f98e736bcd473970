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
import type { View } from './layers.ts'
import { trailOf } from './problems.ts'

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

function inWords(view: View, path: Path, value: Json | undefined): string {
  if (value === undefined) return 'not set'
  const field = holding(view, path, value)
  if (!Array.isArray(value)) return `“${inBrief(field.schema, value)}”`
  return value.map((_, index) => nameOf(childOf(field, index))).join(', ') || 'none'
}

/** `lost` are the paths at which someone else's change is kept. */
export function describeChanges({ seen, edits }: Draft, view: View, lost: Path[]) {
  const own = applyEdits(seen, edits)
  return differences(seen, own, [], view)
    .filter((path) => !lost.some((it) => startsWith(path, it)))
    .map((path) => {
      const [before, after] = [valueAt(seen, path), valueAt(own, path)]
      const [old, now] = [inWords(view, path, before), inWords(view, path, after)]
      const field = fieldAt(view, path)
      const what = trailOf(field)
      if (opensApart(field) || isEqual(after ?? before, {}))
        return {
          what,
          how: before === undefined ? 'Added' : after === undefined ? 'Removed' : 'Changed',
        }
      if (old === now) return { what, how: `Changed within: ${now}` }
      return { what, how: before === undefined ? now : `${now}, in place of ${old}` }
    })
}
