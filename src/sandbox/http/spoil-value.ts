/** Ways to spoil the `value` of an answer that is otherwise whole. */

type Change = (value: unknown) => unknown

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null

/** A type that no lenient reader could take for the right one, as it might `"5"` for `5`. */
export const mistype: Change = (value) => (isNested(value) ? 'spoilt' : { spoilt: true })

/** Changes the fields with these names at any depth, or else every field that holds a plain value. */
export function spoilFields(value: unknown, change: Change, names?: string[]): unknown {
  if (Array.isArray(value)) return value.map((item) => spoilFields(item, change, names))
  if (!isNested(value)) return value
  const entries = Object.entries(value).map(([name, held]) => {
    const isChosen = names ? names.includes(name) : !isNested(held)
    return [name, isChosen ? change(held) : spoilFields(held, change, names)]
  })
  return Object.fromEntries(entries)
}

/** Puts an unreadable item at the head of each outermost list that has any. */
export function addBadItem(value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? [null, ...value] : value
  if (!isNested(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, held]) => [name, addBadItem(held)]))
}
