import type { Place } from './fault.ts'

export type Path = readonly (string | number)[]

/**
 * A JSON value that remembers where it was written, through merging too.
 * Objects are maps, so a key such as `__proto__` is only ever data.
 */
export interface Node {
  value: string | number | boolean | null | Node[] | Map<string, Node>
  /** The start of its key, or of the value itself in a list. */
  at: Place
  /** Already reported. Later checks skip it, and do not call it missing. */
  refused?: boolean
  /** Of a string that stands for an object, the key that it is the value of. */
  shortFor?: string | undefined
}

const accepted = (nodes: Node[]) => nodes.filter((node) => !node.refused)

/** The node at a path into `toPlain(root)`, or a refused one under a key. */
export function find(root: Node | undefined, path: Path): Node | undefined {
  return path.reduce<Node | undefined>((node, step) => {
    if (node?.value instanceof Map) return node.value.get(String(step))
    return Array.isArray(node?.value) ? accepted(node.value)[Number(step)] : undefined
  }, root)
}

/** A path into `toPlain(root)` as the file counts it, which is with the refused items of a list. */
export function asWritten(root: Node, path: Path): Path {
  return path.map((step, depth) => {
    const list = find(root, path.slice(0, depth))?.value
    const item = Array.isArray(list) && accepted(list)[Number(step)]
    return item ? list.indexOf(item) : step
  })
}

/** The last node that exists along a path. */
export function nearest(root: Node, path: Path): Node {
  return find(root, path) ?? nearest(root, path.slice(0, -1))
}

/** Plain JSON, without the refused values. */
export function toPlain({ value }: Node): unknown {
  if (Array.isArray(value)) return accepted(value).map(toPlain)
  if (!(value instanceof Map)) return value
  const entries = [...value].filter(([, node]) => !node.refused)
  return Object.fromEntries(entries.map(([key, node]) => [key, toPlain(node)]))
}

/** Plain JSON, with the refused values too. */
export function toWritten({ value }: Node): unknown {
  if (Array.isArray(value)) return value.map(toWritten)
  if (!(value instanceof Map)) return value
  return Object.fromEntries([...value].map(([key, node]) => [key, toWritten(node)]))
}

/** Objects merge key by key; a list or a single value replaces the one beneath. */
export function merge(under: Node | undefined, over: Node): Node {
  if (under?.shortFor && !under.refused && over.value instanceof Map) {
    const { shortFor, ...own } = under
    return merge({ at: own.at, value: new Map([[shortFor, own]]) }, over)
  }
  if (!(under?.value instanceof Map && over.value instanceof Map) || under.refused) return over
  const value = new Map(under.value)
  for (const [key, node] of over.value) value.set(key, merge(value.get(key), node))
  return { ...over, value }
}
