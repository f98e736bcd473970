// Tables as spreadsheets save them, for the games file and for a translator's file.
import { CsvError, parse } from 'csv-parse/sync'
import { decode, withPlainLineEnds } from './decode.ts'

/** How .xlsx, .ods and .xls files start. */
const workbookStarts = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
]

export const isWorkbook = (bytes: Uint8Array) =>
  workbookStarts.some((start) => start.every((byte, at) => bytes[at] === byte))

/** A file's text with `\n` line ends, or why it has none. `isWide` is for UTF-16 with no mark. */
export function savedText(
  bytes: Uint8Array,
  encoding?: string,
): string | { line: number; cause: string; isWide?: true } {
  const text = decode(bytes, encoding)
  if (typeof text !== 'string') {
    return { line: text.line, cause: `This line is not ${text.encoding.toUpperCase()} text.` }
  }
  // Such bytes are valid UTF-8. A NUL alone is padding that fixed-width exports leave.
  if (/([a-z]\0+){3}/i.test(text)) {
    const cause = 'Zero bytes stand between the letters, as in UTF-16 with no byte-order mark.'
    return { line: 1, cause, isWide: true }
  }
  return withPlainLineEnds(text)
}

interface Position {
  /** Where the record starts: a quoted cell can run over several lines. */
  line: number
  /** Its number in a spreadsheet. */
  row: number
}

export interface Line extends Position {
  cells: string[]
}

interface Table {
  header: Line
  /** Those below the header, without empty ones and repeats of the header. */
  lines: Line[]
  delimiter: string
  /** Where a quote opens that never closes. The table is read only that far. */
  broken?: Position
}

export const isEmpty = (cells: string[]) => cells.every((cell) => !cell.trim())

interface Reading {
  isHeader(line: Line): boolean
  /** Called as the lines grow, so that it can refuse a long file before its end. */
  onCount?(count: number): void
}

function split(text: string, delimiter: string, row: number, { onCount }: Reading, rtrim: boolean) {
  const lines: Line[] = []
  const at = { line: 1, row }
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      // So that `a, "b, c"` has two cells. With tabs it would swallow the empty ones.
      ltrim: delimiter !== '\t',
      rtrim: rtrim && delimiter !== '\t',
      on_record(cells: string[]) {
        if (!isEmpty(cells)) lines.push({ ...at, cells })
        onCount?.(lines.length)
        at.line += cells.join('').split('\n').length
        at.row++
        return null
      },
    })
    return { lines }
  } catch (error) {
    if (error instanceof CsvError) return { lines, broken: at }
    throw error
  }
}

/** The separator is the one under which a header appears. */
export function findTable(text: string, reading: Reading): Table | undefined {
  const declared = /^"?sep=(.)/i.exec(text)?.[1]
  for (const delimiter of new Set([declared ?? ',', ',', ';', '\t', '|'])) {
    // Excel gives the `sep=` line no row.
    const read = (rtrim: boolean) => split(text, delimiter, declared ? 0 : 1, reading, rtrim)
    // `"a" ,b` needs its spaces trimmed, but the parser then stops at a cell such as `"Big" Win`.
    const trimmed = read(true)
    const { lines, broken } = trimmed.broken ? read(false) : trimmed
    const header = lines.find(reading.isHeader)
    if (!header) continue
    const below = lines.filter((each) => each.line > header.line && !reading.isHeader(each))
    return { header, lines: below, delimiter, broken }
  }
  return undefined
}
