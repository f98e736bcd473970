/** A value that the checks have already made sure of. */
export function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('A brand was resolved before it passed its checks.')
  return value
}

/** With its keys in order, so that the order they were written in never changes the output. */
export function sorted<Table extends object>(table: Table): Table {
  return Object.fromEntries(Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1))) as Table
}
