// The way to a translator's file and back, for the command line and Studio alike. Nothing here writes.
import { InputError } from '#contract/input-error.ts'
import { startsWith } from '#contract/json-edit.ts'
import type { Language } from '#contract/locales.ts'
import type { Finding, WordingFormat, WordingRow } from '#contract/wording.ts'
import type { Draft } from '#generator/config/draft.ts'
import { type Fault, shortPath } from '#generator/config/fault.ts'
import { compare } from './compare.ts'
import { contentRows } from './content-rows.ts'
import { type Plan, planChanges } from './edits.ts'
import { rowFinder } from './find-row.ts'
import { writeSheet } from './formats.ts'
import { languageName, messageRows } from './message-rows.ts'
import { digest, isUntouched, type Origin, type Sheet, Unreadable } from './sheet.ts'
import type { Subject } from './subject.ts'

function requireLanguage({ config: { languages = [] }, id }: Draft, language: Language): void {
  if (languages.includes(language)) return
  const names = new Intl.ListFormat('en-GB').format(languages.map(languageName))
  throw new InputError(
    `${languageName(language)} is not a language of ${id}, which has ${names}. Add it to the brand first.`,
  )
}

/** The brand's own texts come first, since no model has translated them. */
export function rowsOf(subject: Subject, language: Language): WordingRow[] {
  const content = contentRows(subject, language).map(({ value: _, part: __, ...row }) => row)
  return [...content, ...messageRows(subject.draft, language)]
}

export function exportSheet(subject: Subject, language: Language, format: WordingFormat) {
  const { id, environment } = subject.draft
  const rows = rowsOf(subject, language)
  const text = writeSheet({ id, language, env: environment?.name }, rows, format)
  return { text, count: rows.length }
}

/** The language that a file says it is in. It is refused if it says that it is another brand's. */
export function languageOf(
  { rows, says }: Sheet,
  { id, environment }: Draft,
): Language | undefined {
  const stamps = rows.flatMap(({ at, stamp }) => (stamp ? { ...stamp, at } : []))
  const origins: (Partial<Origin> & { at?: number })[] = [{ ...says }, ...stamps]
  const whereOf = (stray: (typeof origins)[number], key: keyof Origin) =>
    stamps.every((it) => it[key] === stray[key]) ? undefined : stray.at

  const foreign = origins.find((it) => it.id && it.id !== id)
  if (foreign) {
    const message = `This is wording of the brand ${foreign.id}, not of ${id}.`
    throw new Unreadable(message, whereOf(foreign, 'id'))
  }
  const elsewhere = stamps.find(({ env }) => env !== environment?.name)
  if (elsewhere) {
    const place = (env?: string) => (env ? `the environment “${env}”` : 'no environment')
    const message = `This was exported for ${place(elsewhere.env)}, and is being taken into ${place(environment?.name)}. Use the same one.`
    throw new Unreadable(message, whereOf(elsewhere, 'env'))
  }
  const language = origins.find((it) => it.language)?.language
  const other = origins.find((it) => it.language && it.language !== language)
  if (language && other?.language) {
    const message = `This was exported in ${languageName(other.language)}, but the file is in ${languageName(language)}. Export a file for each language.`
    throw new Unreadable(message, whereOf(other, 'language'))
  }
  return language
}

export interface Outcome {
  findings: Finding[]
  /** Absent when a finding stops the import. */
  plan?: Plan
  count: number
}

/** Checks a brand as a plan would leave it, and gives only the errors that are new. */
export type Trial = (plan: Plan) => Promise<Fault[]>

function findingOf({ file, line = 1, path = [], message }: Fault, { places }: Plan): Finding {
  const inFile = places.findLast((it) => it.file === file && (it.line ?? 1) <= line)
  const inBrand = path[0] === 'environments' ? path.slice(2) : path
  const place = inFile ?? places.find((it) => it.path && startsWith(inBrand, it.path))
  if (!place) return { kind: 'error', message: `${shortPath(file)}: ${message}` }
  // The row says which text it is better than its key does.
  return { kind: 'error', at: place.at, message: message.replace(/^\S+\.\S+ /, 'The text ') }
}

/** With `force`, the file wins wherever there is a doubt. */
export async function importSheet(
  subject: Subject,
  sheet: Sheet,
  { language, force, trial }: { language: Language; force: boolean; trial: Trial },
): Promise<Outcome> {
  requireLanguage(subject.draft, language)
  const { changes, findings } = compare(subject, language, sheet)
  const plan = planChanges(subject, language, changes)
  if (changes.length > 0) {
    const errors = await trial(plan)
    const isSaid = ({ at }: Finding) => findings.some((it) => it.kind === 'error' && it.at === at)
    findings.push(...errors.map((it) => findingOf(it, plan)).filter((it) => !isSaid(it)))
  }
  const isStopped = findings.some(({ kind }) => kind === 'error' || (kind === 'doubt' && !force))
  const all = isStopped ? findings : [...findings, ...plan.notes]
  return {
    findings: all.toSorted((a, b) => (a.at ?? Number.MAX_VALUE) - (b.at ?? Number.MAX_VALUE)),
    plan: isStopped ? undefined : plan,
    count: changes.length,
  }
}

/** What would be lost if a file were written over, if anything would. */
export function workIn(sheet: Sheet, subject: Subject, language: Language): string | undefined {
  const find = rowFinder(subject, language, sheet)
  const [first, ...more] = sheet.rows.filter((line) => {
    const { text, english, stamp } = line
    if (english && stamp && stamp.english !== digest(english)) return true
    return text && !isUntouched(line) && digest(text) !== digest(find(line).row?.text ?? '')
  })
  if (!first) return sheet.extras[0]
  return `wording that the brand does not have, in ${sheet.unit} ${first.at}${more.length > 0 ? ` and ${more.length} more` : ''}`
}
