// Giving a field a file, for one language or for all.
import type { Edit } from '#contract/json-edit.ts'
import type { Language } from '#contract/locales.ts'
import { $language, $languages, change } from '#studio/draft.ts'
import { exists, freePath, upload } from '#studio/files.ts'
import { inLanguage, languageEdit, ownIn } from './by-language.ts'
import type { Field } from './field.ts'
import { kindOf } from './summary.ts'

export const isByLanguage = ({ schema }: Field) => !!schema.propertyNames
const hasPattern = ({ value }: Field) => typeof value === 'string' && value.includes('{lang}')
export const filledIn = (path: string, language: Language) =>
  path.replaceAll('{lang}', language.toLowerCase())

/** The file that the language in view has of its own, and the one that its pages get. */
export function filesOf(field: Field, language: Language, first: Language) {
  const shown = inLanguage(field.value, language, first)
  const own = isByLanguage(field) && !hasPattern(field) ? ownIn(field, language, first) : shown
  return {
    own: own && filledIn(own, language),
    shown: filledIn(shown, hasPattern(field) ? first : language),
  }
}

/** A name with `{lang}` is written out first, so that the other languages keep their files. */
async function fileEdit(field: Field, path?: string): Promise<Edit> {
  const languages = $languages.get()
  const language = isByLanguage(field) ? $language.get() : languages[0]
  if (!hasPattern(field)) return languageEdit(field, language, languages[0], path)
  const value: Record<string, string> = {}
  for (const tag of languages) {
    const usual = filledIn(String(field.value), tag)
    const file = tag === language ? path : (await exists(usual)) && usual
    if (file) value[tag] = file
  }
  return Object.keys(value).length > 0
    ? { op: 'set', path: field.path, value }
    : { op: 'remove', path: field.path }
}

export async function uploadTo(field: Field, file: File): Promise<void> {
  const [path, waiting] = await upload(file, kindOf(field))
  change([await fileEdit(field, path)], { files: { [path]: waiting } })
}

export const removeFrom = async (field: Field) => change([await fileEdit(field)])

/** Uploads files as new items at the end of a list. */
export async function uploadItems(list: Field, kind: string, files: File[]): Promise<void> {
  const sent = await Promise.all(files.map((file) => upload(file, kind)))
  const end = Array.isArray(list.value) ? list.value.length : 0
  change(
    sent.map(([value], index) => ({ op: 'insert', path: list.path, at: end + index, value })),
    { files: Object.fromEntries(sent) },
  )
}

/** Starts a text file for the language in view, named after the page or section that it is for. */
export async function startText(field: Field, text: string): Promise<void> {
  const language = $language.get()
  const isOther = isByLanguage(field) && language !== $languages.get()[0]
  const isStyles = kindOf(field) === 'stylesheet'
  const name = isStyles ? 'brand' : String(field.path[field.path[0] === 'pages' ? 1 : 0])
  const ending = `${isOther ? `.${language.toLowerCase()}` : ''}${isStyles ? '.css' : '.md'}`
  const { own } = filesOf(field, language, $languages.get()[0])
  const path = own ?? (await freePath(name, ending))
  change(own ? [] : [await fileEdit(field, path)], { files: { [path]: { text, seen: null } } })
}
