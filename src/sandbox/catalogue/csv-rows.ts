import { findTable, isEmpty, type Line } from '#contract/spreadsheet.ts'
import { mostGames } from '#sandbox/scale.ts'
import { type Column, columnsOf, faultsError, type Row, tooManyGames } from './rows.ts'

/** With room for titles and headers. A longer file is refused without being read to its end. */
const mostLines = mostGames * 1.1

function isHeader({ cells }: Line): boolean {
  const found = columnsOf(cells)
  return found.includes('name') && found.includes('provider')
}

function toRow({ line, cells }: Line, header: (Column | undefined)[], delimiter: string): Row {
  const row: Row = { line, cells: {} }
  for (const [index, column] of header.entries()) {
    if (column) row.cells[column] = cells[index] ?? ''
  }
  const extra = cells.slice(header.length)
  if (!isEmpty(extra)) {
    row.fault = `${JSON.stringify(extra.join(delimiter))} is past the header's last column. Put quotes around a value that contains ${JSON.stringify(delimiter)}.`
  } else if (isEmpty(cells.slice(1)) && cells[0]?.includes(delimiter)) {
    row.fault = `${JSON.stringify(cells[0])} is all in one cell, as when a spreadsheet has opened the file with another separator. Split it into columns.`
  }
  return row
}

/** The rows below the header. */
export function csvRows(text: string, file: string): Row[] {
  const refuse = (line: number, message: string) => faultsError(file, [{ line, message }])
  function onCount(count: number): void {
    if (count > mostLines) throw tooManyGames(file)
  }
  const table = findTable(text, { isHeader, onCount })
  if (table) {
    const { header, lines, delimiter, broken } = table
    if (broken) {
      throw refuse(broken.line, 'A quote (") opens here and never closes. Close or remove it.')
    }
    const names = columnsOf(header.cells)
    const twice = names.find((name, index) => name && names.indexOf(name) < index)
    if (twice) throw refuse(header.line, `Two columns mean "${twice}". Rename or remove one.`)
    return lines.map((each) => toRow(each, names, delimiter))
  }
  const first = JSON.stringify(text.trim().split('\n', 1)[0]?.slice(0, 80))
  throw refuse(
    1,
    `No row has both a "name" and a "provider" heading; the file starts ${first}. Add a header such as: name,provider,type`,
  )
}
