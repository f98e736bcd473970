import { stringify } from 'csv-stringify/sync'
import { findLanguage, type Language, languages, locales } from '#contract/locales.ts'
import { findTable, isEmpty, type Line, savedText } from '#contract/spreadsheet.ts'
import type { WordingRow } from '#contract/wording.ts'
import { quote } from '#generator/config/wording.ts'
import { languageName } from './message-rows.ts'
import { screenList } from './screens.ts'
import {
  type Origin,
  readStamp,
  type Sheet,
  type SheetRow,
  tidy,
  Unreadable,
  writeStamp,
} from './sheet.ts'

/** The headings of each column. The first is ours, and the others are what people rename it to. */
const headings = {
  key: ['Key', 'Keys'],
  english: ['English'],
  text: ['Current text', 'Text', 'Current'],
  screens: ['Where it shows'],
  note: ['Notes'],
  stamp: ['Check (do not edit)', 'Check'],
  /** Not written. Reviewers add it, to keep the old text beside theirs. */
  fresh: ['New text', 'New', 'Translation', 'New translation'],
}
type Column = keyof typeof headings

const bare = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

const columnsByHeading = new Map(
  (Object.keys(headings) as Column[]).flatMap((name) =>
    headings[name].map((heading) => [bare(heading), name]),
  ),
)

const columnOf = (heading: string) => columnsByHeading.get(bare(heading))

const languageNamed = (heading: string) =>
  findLanguage(heading) ??
  languages.find((tag) => [languageName(tag), locales[tag].name].map(bare).includes(bare(heading)))

/** Where no heading of ours has the texts, they may stand under the name of their language. */
function columnsOf({ cells }: Line): { columns: (Column | undefined)[]; language?: Language } {
  const columns = cells.map(columnOf)
  const hasTexts = columns.includes('text') || columns.includes('fresh')
  if (hasTexts || !columns.includes('key')) return { columns }
  // "ID" is more often a row's number than Indonesian.
  const named = cells.map((it, at) => (columns[at] || bare(it) === 'id' ? '' : languageNamed(it)))
  const [language, rival] = named.flatMap((tag) => (tag && tag !== 'en' ? tag : []))
  if (!language || rival) return { columns }
  return { columns: columns.with(named.indexOf(language), 'text'), language }
}

/** A spreadsheet would run it as a formula, or take its apostrophe for a guard. */
const formula = /^['=+\-@＝＋－＠\t\r]/
/** A spreadsheet in some language may make a number, a date or a time of it. */
const figure = /^[^\p{L}]*\p{Nd}.{0,24}$|^\p{L}+[^\p{L}]*\p{Nd}$|^(true|false)$/iu
const needsGuard = (text: string) => formula.test(text) || figure.test(text)

/** A program that expects another separator starts a new cell here, in the middle of ours. */
const innerFormula = /(?<=[,;\t\n])(?='*(?:"|[^\S\t\n])*(?:=[^=\s]|[=+\-@].*(?:\w\(|\|.*!)))/g

function guard(text: string): string {
  return (needsGuard(text) ? "'" : '') + text.replace(innerFormula, "'")
}

/** `wasGuarded` finds the guard that a translator has left before a new text. */
function unguard(cell: string, wasGuarded = false): string {
  const guarded = tidy(cell)
  const text = guarded.replace(new RegExp(`${innerFormula.source}'`, 'g'), '')
  const hasGuard = text.startsWith("'") && (wasGuarded || needsGuard(text.slice(1)))
  return hasGuard ? tidy(text.slice(1)) : text
}

/** Excel needs the byte-order mark to read UTF-8, and a `sep=` line would make it ignore that. */
export function writeCsv(origin: Origin, rows: WordingRow[], delimiter: string): string {
  const { fresh: _, ...written } = headings
  const lines = rows.map((row) => {
    const { key, english, text, screens, note } = row
    const mark = needsGuard(text) && !text.startsWith("'") ? "'" : ''
    const stamp = writeStamp(origin, row) + mark
    return [key, english, text, screenList(screens), note, stamp].map(guard)
  })
  return stringify([Object.values(written).map(([name]) => name), ...lines], {
    bom: true,
    delimiter,
    quoted: true,
    record_delimiter: 'windows',
  })
}

function isHeader(line: Line): boolean {
  const { columns } = columnsOf(line)
  return columns.includes('key') && (columns.includes('text') || columns.includes('fresh'))
}

/** What a cell shows when its text was typed with `=`, `+` or `-` in front. */
const sheetError = /^(#(NAME\?|VALUE!|REF!|ERROR!|DIV\/0!|N\/A)|Err:\d{3})$/

export const saveAsUtf8 = 'Save it from the spreadsheet as “CSV UTF-8”'

export function readCsv(bytes: Uint8Array): Sheet {
  const text = savedText(bytes)
  if (typeof text !== 'string') {
    const cause = text.isWide ? text.cause : 'It was saved as plain “CSV”, which is not Unicode.'
    throw new Unreadable(`The file’s letters cannot be read. ${cause} ${saveAsUtf8}.`)
  }
  const table = findTable(text, { isHeader })
  if (!table) {
    const [key, current] = [headings.key[0], headings.text[0]]
    throw new Unreadable(
      `No row has the headings “${key}” and “${current}”. Put back the first row of the exported file.`,
    )
  }
  const { header, lines, delimiter, broken } = table
  if (broken) {
    throw new Unreadable('A quote (") opens here and never closes. Close or remove it.', broken.row)
  }
  const { columns, language } = columnsOf(header)
  const twice = columns.findIndex((name, index) => name && columns.indexOf(name) < index)
  const repeated = columns[twice]
  if (repeated) {
    const message = `Two columns mean “${headings[repeated][0]}”. Rename or remove one.`
    throw new Unreadable(message, header.row)
  }

  function rowOf({ row, cells }: Line): SheetRow {
    const cell = (name: Column) => cells[columns.indexOf(name)] ?? ''
    const [fresh, check] = [unguard(cell('fresh')), unguard(cell('stamp'))]
    const text = fresh || unguard(cell('text'), check.endsWith("'"))
    const stamp = readStamp(check)
    let fault: string | undefined
    if (check && !stamp) {
      fault = `The “Check” cell holds ${quote(check)}. Put back what it held. If the cells have slipped sideways, put quotes around a text that has ${quote(delimiter)} in it.`
    } else if (!stamp && !isEmpty(cells.slice(columns.length))) {
      fault = `The row has more cells than there are headings. Put quotes around a text that has ${quote(delimiter)} in it.`
    } else if (sheetError.test(text)) {
      fault = `The cell holds ${text}, since the spreadsheet took its text for a formula. Type it again after an apostrophe (').`
    }
    const english = columns.includes('english') ? unguard(cell('english')) : undefined
    return { at: row, key: unguard(cell('key')), text, english, stamp, fault }
  }

  const filled = new Set(
    lines.flatMap(({ cells }) => cells.flatMap((it, at) => (it.trim() ? at : []))),
  )
  const extras = [...filled]
    .filter((at) => !columns[at])
    .map(
      (at) =>
        `the column ${header.cells[at]?.trim() ? quote(header.cells[at].trim()) : `number ${at + 1}`}`,
    )
  return { unit: 'row', rows: lines.map(rowOf), says: { language }, extras }
}
