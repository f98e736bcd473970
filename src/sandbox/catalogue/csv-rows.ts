import { CsvError, parse } from 'csv-parse/sync'
import { mostGames } from '#sandbox/scale.ts'
import { columnOf, faultsError, type Row, tooManyGames } from './rows.ts'

interface Line {
  /** Where the record starts: a quoted cell can run over several lines. */
  line: number
  cells: string[]
}

/** With room for titles and headers. A longer file is refused without being read to its end. */
const mostLines = mostGames * 1.1

/** As far as the text can be read; `broken` is the line of a quote that never closes. */
function split(text: string, delimiter: string, file: string): { lines: Line[]; broken?: number } {
  const lines: Line[] = []
  let line = 1
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      // So that `a, "b, c"` has two cells. With tabs it would swallow the empty ones.
      ltrim: delimiter !== '\t',
      on_record(cells: string[]) {
        if (!isEmpty(cells)) lines.push({ line, cells })
        if (lines.length > mostLines) throw tooManyGames(file)
        line += cells.join('').split('\n').length
        return null
      },
    })
    return { lines }
  } catch (error) {
    if (error instanceof CsvError) return { lines, broken: line }
    throw error
  }
}

function isHeader({ cells }: Line): boolean {
  const found = cells.map(columnOf)
  return found.includes('name') && found.includes('provider')
}

const isEmpty = (cells: string[]) => cells.every((cell) => !cell.trim())

function toRow({ line, cells }: Line, header: Line, delimiter: string): Row {
  const row: Row = { line, cells: {} }
  for (const [index, heading] of header.cells.entries()) {
    const column = columnOf(heading)
    if (column) row.cells[column] = cells[index] ?? ''
  }
  const extra = cells.slice(header.cells.length)
  if (!isEmpty(extra)) {
    row.fault = `${JSON.stringify(extra.join(delimiter))} is past the header's last column. Put quotes around a value that contains ${JSON.stringify(delimiter)}.`
  }
  return row
}

/** The rows below the header. The separator is the one under which a header appears. */
export function csvRows(text: string, file: string): Row[] {
  const refuse = (line: number, message: string) => faultsError(file, [{ line, message }])
  const declared = /^"?sep=(.)/i.exec(text)?.[1]
  for (const delimiter of new Set([declared ?? ',', ',', ';', '\t', '|'])) {
    const { lines, broken } = split(text, delimiter, file)
    const header = lines.find(isHeader)
    if (!header) continue
    if (broken) throw refuse(broken, 'A quote (") opens here and never closes. Close or remove it.')
    const names = header.cells.map(columnOf)
    const twice = names.find((name, index) => name && names.indexOf(name) < index)
    if (twice) throw refuse(header.line, `Two columns mean "${twice}". Rename or remove one.`)
    return lines
      .filter((each) => each.line > header.line && !isHeader(each))
      .map((each) => toRow(each, header, delimiter))
  }
  const first = JSON.stringify(text.trim().split('\n', 1)[0]?.slice(0, 80))
  throw refuse(
    1,
    `No row has both a "name" and a "provider" heading; the file starts ${first}. Add a header such as: name,provider,type`,
  )
}
