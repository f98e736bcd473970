// The brand's own texts and pages, as rows for a translator.
import { basename } from 'node:path'
import { isObject, type Json, type JsonObject, type Path, valueAt } from '#contract/json-edit.ts'
import type { Language } from '#contract/locales.ts'
import type { WordingRow } from '#contract/wording.ts'
import type { Draft } from '#generator/config/draft.ts'
import { originalOf } from '#generator/config/paths.ts'
import { schemaAt, shorthandKey } from '#generator/config/schema.ts'
import { filesNamed } from '#generator/content/files.ts'
import { inLanguage, type Value, valuesIn } from '#generator/content/values.ts'
import { languageName } from './message-rows.ts'
import { partsOf } from './page-parts.ts'
import { screenOf } from './screens.ts'
import { digest, tidy } from './sheet.ts'
import type { Subject } from './subject.ts'

export interface Page {
  value: Value
  /** This language's own file, whether or not it is there yet. */
  file?: string
  /** The file that the English is from. */
  source: string
  parts: string[]
  /** How many rows it has. */
  count: number
}

export interface ContentRow extends WordingRow {
  path: Path
  value: Value
  part?: { page: Page; index: number }
}

export const mainLanguage = ({ config }: Draft) =>
  config.defaultLanguage ?? config.languages?.[0] ?? 'en'

/** What tells an item from the others in its list, whatever its words and dates. */
const namingKeys = ['type', 'kind', 'channel', 'value', 'route', 'link', 'url', 'image', 'category']

function identityOf(draft: Draft, path: Path): string {
  const items = path.flatMap((step, depth) =>
    typeof step === 'number' ? [valueAt(draft.config as JsonObject, path.slice(0, depth + 1))] : [],
  )
  const nameOf = (key: string, value?: Json) =>
    // A path is restated when its list is copied from a base.
    key === 'image' && value
      ? basename(inLanguage(value as Value['value'], mainLanguage(draft)).replaceAll('\\', '/'))
      : value
  const names = items.map(
    (item) => isObject(item) && namingKeys.map((key) => nameOf(key, item[key])),
  )
  return digest(JSON.stringify(names), 4)
}

/**
 * A list can be reordered or edited while a file is away, so the key of a text in one ends with what
 * its item was and what its English said.
 */
function keyOf(draft: Draft, path: Path, english: string, ending = ''): string {
  // The first translation of a page writes its shorthand out, and the key must outlast that.
  const parent = path.slice(0, -1)
  const place = shorthandKey(schemaAt(parent)) === path.at(-1) ? parent : path
  const steps = place.map((step) => (typeof step === 'number' ? step + 1 : step))
  const isListed = path.some((step) => typeof step === 'number')
  const print = isListed ? `:${identityOf(draft, path)}${digest(english, 6)}` : ''
  return `brand.${steps.join('.')}${ending}${print}`
}

/** The parts of such a key. Its `shape` is the same wherever the item has moved to. */
export function readKey(key: string) {
  const [, place, item, words] = /^(brand\..+):([\da-f]{4})([\da-f]{6})$/.exec(key) ?? []
  return place ? { place, shape: place.replace(/\.\d+(?=\.)/g, '.#'), item, words } : undefined
}

const purposes: Record<string, string> = {
  alt: 'Says what a picture shows, for those who cannot see it.',
  answer: 'The answer to a question.',
  description: 'Sums up the page for search results.',
  help: 'A line under a field.',
  label: 'A label, so keep it short.',
  question: 'A question that players ask.',
  text: 'A notice, which the law may require.',
  title: 'A title or heading.',
}

function noteOn(purpose: string | undefined, text: string, source: Language): string {
  const notes = [
    purpose,
    source !== 'en' && `It has no English, so that column is in ${languageName(source)}.`,
    !text && 'Not translated yet.',
  ]
  return notes.filter(Boolean).join(' ')
}

function textRow(draft: Draft, language: Language, value: Value): ContentRow {
  const { path, value: written } = value
  const main = mainLanguage(draft)
  const english = inLanguage(written, 'en', main)
  const text = typeof written === 'string' ? written : (written[language] ?? '')
  const tags = typeof written === 'string' ? [] : (Object.keys(written) as Language[])
  const source = (['en', main] as const).find((tag) => tags.includes(tag)) ?? tags[0]
  const note = noteOn(purposes[String(path.at(-1))], text, source ?? 'en')
  const key = keyOf(draft, path, english)
  return { key, english, text, screens: [screenOf(path)], note, path, value }
}

const MARKDOWN =
  'Part of a page, in Markdown. Keep its marks (#, *, -) and the addresses in (brackets).'

function pageRows({ draft, pages }: Subject, language: Language, value: Value): ContentRow[] {
  const { path } = value
  const main = mainLanguage(draft)
  // One file for every language is taken to be in the default, as the build takes it.
  const files = new Map(
    filesNamed(draft, value).map((it) => [it.language ?? main, originalOf(it.file)]),
  )
  const from = (['en', main] as const).find((tag) => pages.has(files.get(tag) ?? ''))
  const source = from && files.get(from)
  if (!from || !source) return []
  const file = files.get(language)
  const whole = pages.get(file ?? '') ?? ''
  const { sources, targets, isAligned } = partsOf(pages.get(source) ?? '', whole)
  const count = Math.max(sources.length, targets.length)
  const page = { value, file, source, parts: targets, count }
  // Parts that are cut by length all shift when the page changes, and so must lose their keys.
  const version = isAligned ? '' : `-${digest(whole, 6)}`
  return Array.from({ length: count }, (_, index) => {
    const [english, text] = [tidy(sources[index] ?? ''), tidy(targets[index] ?? '')]
    const ending = count > 1 ? `.${index + 1}of${count}${version}` : ''
    const key = keyOf(draft, path, english, ending)
    const note = noteOn(MARKDOWN, whole, from)
    return {
      key,
      english,
      text,
      screens: [screenOf(path)],
      note,
      path,
      value,
      part: { page, index },
    }
  })
}

export function contentRows(subject: Subject, language: Language): ContentRow[] {
  const { draft } = subject
  const notices = (draft.config.rules?.notices ?? []).map(
    ({ text = {} }, index): Value => ({
      kind: 'text',
      path: ['rules', 'notices', index, 'text'],
      value: text,
    }),
  )
  const seen = new Set<string>()
  return [...valuesIn(draft.config), ...notices].flatMap((value) => {
    if (value.kind === 'text') return textRow(draft, language, value)
    const rows = value.kind === 'markdown' ? pageRows(subject, language, value) : []
    // A file that shows in two places is translated once.
    const file = rows[0]?.part?.page.file
    if (file && seen.has(file)) return []
    if (file) seen.add(file)
    return rows
  })
}
