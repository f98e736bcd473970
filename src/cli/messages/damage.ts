import type { Finding, WordingRow } from '#contract/wording.ts'
import { quote } from '#generator/config/wording.ts'
import { saveAsUtf8 } from './csv.ts'
import { digest, isUntouched, type Sheet, type SheetRow, TICK } from './sheet.ts'

const others = (count: number, unit: string) =>
  count > 0 ? ` So ${count > 1 ? `have ${count} other ${unit}s` : `has one other ${unit}`}.` : ''

/** What has gone wrong with a file as a whole, after which its rows say nothing. */
export function damage(
  { rows, unit }: Sheet,
  now: (row: SheetRow) => WordingRow | undefined,
): Finding[] {
  const tick = rows.find(({ stamp }) => stamp && stamp.tick !== TICK)?.stamp?.tick
  const edited = rows.filter((row) => row.text && !isUntouched(row))
  const marks = (text = '') => text.split('?').length - 1
  const lossy = edited.filter((row) => {
    const { text = '', english } = now(row) ?? {}
    if (row.text === text) return false
    if (/\?{3}|\ufffd/.test(row.text) || row.text === text.replace(/\P{ASCII}/gu, '?')) return true
    return tick !== undefined && marks(row.text) > Math.max(marks(text), marks(english))
  })
  const [first] = lossy
  if (tick && !/^[?\p{ASCII}√]+$/u.test(tick)) {
    const message = `The file’s letters are garbled: ${TICK} has become ${tick}. It was opened in the wrong encoding. Open the exported file as UTF-8, and copy the new texts into it.`
    return [{ kind: 'error', message }]
  }
  if (first) {
    const message = `${quote(first.text)} has question marks in place of letters.${others(lossy.length - 1, unit)} Saving as plain “CSV” does that, and the file cannot give them back. ${saveAsUtf8}, while the spreadsheet still has them.`
    return [{ kind: 'error', at: first.at, message }]
  }
  const exported = new Set(rows.map(({ stamp }) => stamp?.text))
  const slipped = edited.filter((row) => row.stamp && exported.has(digest(row.text)))
  if (slipped.length >= 10 && slipped.length > edited.length / 2) {
    const message = `This ${unit} has the text of another.${others(slipped.length - 1, unit)} The column of texts was sorted or moved without the others. Undo that.`
    return [{ kind: 'error', at: slipped[0]?.at, message }]
  }
  if (tick === undefined) return []
  const message = `The file was once saved as plain “CSV”, which drops some accents without a sign. ${saveAsUtf8}, or check its letters.`
  return [{ kind: 'doubt', message }]
}
