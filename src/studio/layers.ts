// A brand's values lie in layers: its bases, its own file, and an environment over both.
// One layer is being edited, and this turns a wish about the merged values into edits of it.
import {
  applyEdits,
  type Edit,
  isEqual,
  isObject,
  type Json,
  type JsonObject,
  type Path,
  startsWith,
  valueAt,
} from '#contract/json-edit.ts'
import type { Checked } from '#contract/studio.ts'
import { expanded, merged, schemaIn } from './schema.ts'

export interface Layer {
  /** Absent for the brand's own file. */
  base?: string
  env?: string
  values: JsonObject
}

export interface View {
  /** Lowest first. The last is the one being edited. */
  layers: Layer[]
  /** Where that one is in the file. */
  prefix: Path
  config: JsonObject
  implied: Checked['implied']
}

const configOf = (layers: Layer[]) =>
  layers.reduce((under, { values }) => merged(under, values) as JsonObject, {})

export function viewOf(own: JsonObject, checked?: Checked, env?: string): View {
  const { bases = [], implied = [] } = checked ?? {}
  const files: Layer[] = [
    ...bases.map(({ file, values }) => ({ base: file, values })),
    { values: own },
  ]
  const prefix = env ? ['environments', env] : []
  const overrides = files.flatMap(({ base, values }) => {
    const found = valueAt(values, prefix)
    return env ? [{ base, env, values: isObject(found) ? found : {} }] : []
  })
  const layers = [...files, ...overrides]
  return { layers, prefix, config: configOf(layers), implied }
}

/** As `valueAt`, through shorthands. */
export const writtenAt = (root: JsonObject, path: Path) =>
  path.reduce<Json | undefined>(
    (value, step, depth) => valueAt(expanded(schemaIn(root, path.slice(0, depth)), value), [step]),
    root,
  )

/** What the brand has at a path: what is written, or else the default. */
export function shownAt({ config, implied }: View, path: Path): Json | undefined {
  let root = config
  let value: Json | undefined = root
  for (const [depth, step] of path.entries()) {
    const at = path.slice(0, depth + 1)
    value = valueAt(expanded(schemaIn(root, at.slice(0, -1)), value), [step])
    if (value !== undefined) continue
    const usual = implied.find((it) => startsWith(at, it.path))
    value = usual && valueAt(usual.value, at.slice(usual.path.length))
    value ??= schemaIn(root, at).default as Json | undefined
    // The type of a section in a default list decides the schema of what follows.
    if (Array.isArray(value)) root = applyEdits(root, [{ op: 'set', path: at, value }])
  }
  return value
}

/** A list replaces the one beneath it whole, so its items come from one layer. */
export function unitOf(path: Path): Path {
  const item = path.findIndex((step) => typeof step === 'number')
  return item < 0 ? path : path.slice(0, item)
}

/** The layer that a value comes from. None, for a default. */
export function layerOf({ layers }: View, path: Path): Layer | undefined {
  const layer = layers.findLast(({ values }) => writtenAt(values, unitOf(path)) !== undefined)
  return layer && writtenAt(layer.values, path) !== undefined ? layer : undefined
}

/** What would show if the layer being edited did not have this value. */
export function beneath(view: View, path: Path): Json | undefined {
  const top = view.layers.at(-1)?.values ?? {}
  const removal = fileEdits({ ...view, prefix: [] }, { op: 'remove', path })
  const layers = [...view.layers.slice(0, -1), { values: applyEdits(top, removal) }]
  return shownAt({ ...view, config: configOf(layers) }, path)
}

/** The list that an edit changes the places of, if it does. */
function listOf({ op, path }: Edit): Path | undefined {
  if (op === 'insert' || op === 'move') return path
  return op === 'remove' && typeof path.at(-1) === 'number' ? path.slice(0, -1) : undefined
}

/** An edit of the merged values as edits of the file: lists are copied, and shorthands written out. */
export function fileEdits(view: View, edit: Edit): Edit[] {
  const edits: Edit[] = []
  const top = view.layers.at(-1)?.values ?? {}
  const way = listOf(edit) ? [...(listOf(edit) ?? []), 0] : edit.path
  let last = edit
  for (const [depth, step] of way.entries()) {
    const path = way.slice(0, depth)
    const values = applyEdits(top, edits)
    const own = valueAt(values, path)
    const needsCopy = typeof step === 'number' && !Array.isArray(own)
    if (!needsCopy && typeof own !== 'string') continue
    const value = expanded(schemaIn(values, path), own ?? shownAt(view, path)) ?? []
    const isShorthand = depth === way.length - 1 && valueAt(value, [step]) === own
    if (isShorthand && own && edit.op === 'set' && typeof edit.value === 'string')
      last = { ...edit, path }
    else edits.push({ op: 'set', path, value })
  }
  return [...edits, last].map((it) => ({ ...it, path: [...view.prefix, ...it.path] }))
}

/**
 * Adds an edit, without those that it overwrites. So a key that was emptied and typed again keeps
 * its place in the file.
 */
export function withEdit(edits: Edit[], edit: Edit): Edit[] {
  if (listOf(edit)) return [...edits, edit]
  const since = edits.findLastIndex((earlier) => {
    const list = listOf(earlier)
    return list && list.length < edit.path.length && startsWith(edit.path, list)
  })
  return [...edits.filter(({ path }, at) => at <= since || !startsWith(path, edit.path)), edit]
}

/** The edits, and then the removal of the objects that they left empty. One with a name of the user's stays. */
export function tidied(seen: JsonObject, edits: Edit[]): Edit[] {
  const all = [...edits]
  let own = applyEdits(seen, edits)
  for (const { path: removed } of edits.filter(({ op }) => op === 'remove')) {
    for (
      let path = removed.slice(0, -1);
      typeof path.at(-1) === 'string';
      path = path.slice(0, -1)
    ) {
      const { propertyNames } = schemaIn(own, path.slice(0, -1))
      const isNamed = propertyNames?.pattern !== undefined
      if (isNamed || !isEqual(valueAt(own, path), {}) || isEqual(valueAt(seen, path), {})) break
      all.push({ op: 'remove', path })
      own = applyEdits(own, all.slice(-1))
    }
  }
  return all
}
