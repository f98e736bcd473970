// Changes to a brand file as steps, so that one list serves a form, an undo and the file's own text.
export type Json = string | number | boolean | null | Json[] | JsonObject
export type JsonObject = { [key: string]: Json }
export type Path = readonly (string | number)[]

export type Edit =
  /** Makes the objects on the way, in place of anything else that is there. */
  | { op: 'set'; path: Path; value: Json }
  | { op: 'remove'; path: Path }
  /** `path` is a list's, as it is for a move. */
  | { op: 'insert'; path: Path; at: number; value: Json }
  | { op: 'move'; path: Path; from: number; to: number }

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export function valueAt(root: Json | undefined, path: Path): Json | undefined {
  return path.reduce<Json | undefined>((value, step) => {
    if (typeof step === 'number') return Array.isArray(value) ? value[step] : undefined
    return isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined
  }, root)
}

export const startsWith = (path: Path, start: Path) =>
  start.every((step, depth) => path[depth] === step)

export const isSamePath = (a: Path, b: Path) => a.length === b.length && startsWith(a, b)

/** The order of keys counts for nothing. */
export function isEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]))
  if (!isObject(a) || !isObject(b)) return a === b
  return Object.keys({ ...a, ...b }).every((key) => isEqual(valueAt(a, [key]), valueAt(b, [key])))
}

type Change = (old: Json | undefined) => Json | undefined

function update(value: Json | undefined, [step, ...rest]: Path, change: Change): Json | undefined {
  if (step === undefined) return change(value)
  const inner = update(valueAt(value, [step]), rest, change)
  if (typeof step === 'number') {
    const list = Array.isArray(value) ? value : []
    return list.toSpliced(step, 1, ...(inner === undefined ? [] : [inner]))
  }
  const { [step]: _, ...others } = isObject(value) ? value : {}
  return inner === undefined ? others : { ...(isObject(value) && value), [step]: inner }
}

function applyEdit(root: JsonObject, edit: Edit): JsonObject {
  if (edit.op === 'remove' && valueAt(root, edit.path) === undefined) return root
  return update(root, edit.path, (old) => {
    if (edit.op === 'set') return edit.value
    if (edit.op === 'remove') return undefined
    const list = Array.isArray(old) ? old : []
    if (edit.op === 'insert') return list.toSpliced(edit.at, 0, edit.value)
    const moved = list.slice(edit.from, edit.from + 1)
    return list.toSpliced(edit.from, 1).toSpliced(edit.to, 0, ...moved)
  }) as JsonObject
}

export const applyEdits = (root: JsonObject, edits: readonly Edit[]) =>
  edits.reduce(applyEdit, root)
