import { existsSync } from 'node:fs'
import { type Language, locales } from '#contract/locales.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { pathFrom, whyMissing } from '#generator/config/paths.ts'
import { branchFor, brandSchema } from '#generator/config/schema.ts'
import { anyOf, keyName, quote } from '#generator/config/wording.ts'
import { filesNamed, handlerOf, type NamedFile } from './files.ts'
import { sectionsIn } from './sections.ts'
import { type Value, valuesIn } from './values.ts'

async function fileFaults(draft: Draft, named: NamedFile): Promise<Fault[]> {
  const { kind, path, name } = named
  const subject = `${keyName(path)} names ${quote(name)}`
  if (/^(https?:\/\/|data:)/i.test(name)) {
    return [draft.error(path, `${subject}, which is not a file. Save it and give its path.`)]
  }
  const missing = await whyMissing(draft.at(path), name, named.file)
  if (missing) return [draft.error(path, `${subject}, ${whyNoPath(named) ?? missing}`)]
  const faults = await (await handlerOf(kind)).check(named, draft)
  return faults.map((fault) => draft.about(path, fault))
}

/** The rest of a sentence on a name that was never meant as the path that it spells. */
function whyNoPath({ kind, name }: NamedFile): string | undefined {
  const [placeholder] = /\{\w+\}/.exec(name) ?? []
  if (placeholder) return `but only {lang} is filled in. Write that in place of ${placeholder}.`
  if (kind !== 'font' || /[./\\]/.test(name)) return undefined
  return 'which is not a file. Give the path of the font’s .woff2, .woff, .ttf or .otf file.'
}

/** A translation that was saved under another spelling of its language, and so would not be used. */
function misnamed({ at, error }: Draft, { value }: Value, named: NamedFile, all: NamedFile[]) {
  const { path, name, language } = named
  if (typeof value !== 'string' || !language) return []
  const { wire } = locales[language]
  const found = [language, language.toUpperCase(), wire, wire.toLowerCase()]
    .map((spelling) => value.replaceAll('{lang}', spelling))
    .find((it) => !all.some((other) => other.name === it) && existsSync(pathFrom(at(path), it)))
  if (!found) return []
  const subject = `${keyName(path)} names ${quote(name)} for "${wire}"`
  return [error(path, `${subject}, but the file is called ${quote(found)}. Rename it.`)]
}

/** The brand's languages that a value has nothing for. */
function lacking({ config: { languages = [] } }: Draft, { value }: Value, files: NamedFile[]) {
  if (typeof value !== 'string') return languages.filter((tag) => !value[tag])
  return files.flatMap(({ language, isUntranslated }) => (isUntranslated && language) || [])
}

const codes = (tags: Language[]) => anyOf(tags.map((tag) => locales[tag].wire))

/** What any content must satisfy: its files are there and usable, and it has every language. */
export async function* checkContent(draft: Draft): AsyncIterable<Fault> {
  const { config, error, warning } = draft
  const main = config.defaultLanguage ?? config.languages?.[0]
  const gaps: [Value, Language[]][] = []
  for (const value of valuesIn(config)) {
    const files = filesNamed(draft, value)
    for (const named of files) {
      const slips = named.isUntranslated ? misnamed(draft, value, named, files) : []
      if (slips.length > 0) yield* slips
      else if (!named.isUntranslated || named.language === main) {
        yield* await fileFaults(draft, named)
      }
    }
    const tags = lacking(draft, value, files)
    if (!main || tags.length === 0 || draft.refused(value.path)) continue
    if (!tags.includes(main)) gaps.push([value, tags])
    else if (typeof value.value !== 'string') {
      yield error(
        value.path,
        `${keyName(value.path)} has no ${codes([main])}, the default language. Add it.`,
      )
    }
  }

  const [first] = gaps
  if (first && main) {
    const names = gaps.map(([{ path }, tags]) => `${keyName(path)} has no ${codes(tags)}`)
    const more = names.length > 5 ? `, and so on for ${names.length - 5} more` : ''
    const result = `Those pages show the ${codes([main])} instead.`
    yield warning(first[0].path, `${names.slice(0, 5).join('; ')}${more}. ${result}`)
  }

  for (const { path, section } of sectionsIn(config)) {
    const { required = [] } = branchFor(brandSchema.definitions?.section ?? {}, section.type)
    // Only a bare name can have come past the schema without them.
    const absent = required.filter((key) => !draft.has([...path, key]))
    if (absent.length === 0) continue
    const example = `{ "type": "${section.type}", ${absent.map((key) => `"${key}": …`).join(', ')} }`
    yield error(
      path,
      `${keyName(path)} is "${section.type}", which needs settings. Write ${example}.`,
    )
  }
}
