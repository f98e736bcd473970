import { isWorkbook } from '#contract/spreadsheet.ts'
import { MOST_MEGABYTES, type WordingFormat, type WordingRow } from '#contract/wording.ts'
import { readCsv, saveAsUtf8, writeCsv } from './csv.ts'
import { type Origin, type Sheet, Unreadable } from './sheet.ts'
import { readXliff, writeXliff } from './xliff.ts'

/** Trados and memoQ put their own letters before the ending. */
export const isXliff = (name: string) => /\.(xlf|\w*xliff)$/i.test(name)

export function writeSheet(origin: Origin, rows: WordingRow[], format: WordingFormat): string {
  if (format === 'xliff') return writeXliff(origin, rows)
  return writeCsv(origin, rows, format === 'commas' ? ',' : ';')
}

export function readSheet(name: string, bytes: Uint8Array): Sheet {
  if (bytes.length > MOST_MEGABYTES * 2 ** 20) {
    throw new Unreadable(`The file is over ${MOST_MEGABYTES} MB, so it is no file of wording.`)
  }
  if (bytes.length === 0) throw new Unreadable('The file is empty. Save or send it again.')
  if (isWorkbook(bytes)) {
    throw new Unreadable(`The file is a workbook or an archive, such as .xlsx. ${saveAsUtf8}.`)
  }
  const sheet = isXliff(name) ? readXliff(bytes) : readCsv(bytes)
  if (sheet.rows.length === 0) throw new Unreadable('The file holds no texts.')
  return sheet
}
