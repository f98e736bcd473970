// Finds the brand's text that a row of a file stands for.
import type { Language } from '#contract/locales.ts'
import type { WordingRow } from '#contract/wording.ts'
import { PLURAL_FORM } from '#generator/config/checks/messages.ts'
import { closest, quote } from '#generator/config/wording.ts'
import { contentRows, readKey } from './content-rows.ts'
import type { Change } from './edits.ts'
import { englishMessages, languageName, messageRow, pluralForms } from './message-rows.ts'
import type { Sheet, SheetRow } from './sheet.ts'
import type { Subject } from './subject.ts'

export function whyUnknown(key: string, language: Language): string {
  const english = englishMessages()
  if (!key) return 'This text has no key. Put it in the row that it belongs to.'
  if (key.startsWith('brand.')) {
    return 'The brand no longer has this text as it was exported: it has been removed, replaced or rewritten. Export again, and copy the translation across.'
  }
  const stem = key.replace(PLURAL_FORM, '')
  if (english.has(`${stem}_other`)) {
    const keys = pluralForms(language).map((form) => `${stem}_${form}`)
    return `${quote(key)} is not a plural form of ${languageName(language)}, which has ${keys.join(', ')}.`
  }
  const likely = closest(key, [...english.keys()])
  return `${quote(key)} is not the key of any text. ${likely ? `Did you mean ${quote(likely)}?` : 'Put back its key, or remove it.'}`
}

/** Gives the brand's row for a row of a file. `isReworded` says that its English is another now. */
export function rowFinder(subject: Subject, language: Language, { rows }: Sheet) {
  const content = contentRows(subject, language)
  const byKey = new Map(content.map((row) => [row.key, row]))
  const listed = content.map((row) => ({ row, key: readKey(row.key) }))
  const exported = rows.flatMap(({ key }) => readKey(key) ?? [])
  return ({ key }: SheetRow): { row?: Change['row']; isReworded?: true } => {
    const wanted = readKey(key)
    const exact: WordingRow | undefined = byKey.get(key) ?? messageRow(subject.draft, language, key)
    if (exact || !wanted) return { row: exact }
    const alike = listed.filter(
      (it) => it.key?.shape === wanted.shape && it.key.item === wanted.item,
    )
    const [moved, twin] = alike.filter((it) => it.key?.words === wanted.words)
    if (moved) return twin ? {} : { row: moved.row }
    const heir = alike.find((it) => it.key?.place === wanted.place)
    // One that the file knows under another key has only slid into the place.
    const isKnown = exported.some(
      (it) => it.shape === wanted.shape && it.words === heir?.key?.words,
    )
    return isKnown ? {} : { row: heir?.row, isReworded: true }
  }
}
