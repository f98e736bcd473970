// Giving a field a file, for one language or for all.
import type { Edit } from '#contract/json-edit.ts'
import type { Language } from '#contract/locales.ts'
import type { DraftFile } from '#contract/studio.ts'
import { $language, $languages, change } from '#studio/draft.ts'
import { exists, fileKey, freePath, readText, upload } from '#studio/files.ts'
import { inLanguage, languageEdit, ownIn } from './by-language.ts'
import type { Field } from './field.ts'
import { hold } from './held.ts'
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

/** The files that a name with `{lang}` stands for. */
async function writtenOut(field: Field): Promise<Record<string, string>> {
  const value: Record<string, string> = {}
  for (const tag of $languages.get()) {
    const file = filledIn(String(field.value), tag)
    if (await exists(file)) value[tag] = file
  }
  return value
}

/** Gives the language in view the file that `make` comes up with, or none. The others keep theirs. */
async function giveFile(
  field: Field,
  name: string,
  make?: () => Promise<[string, DraftFile]>,
  chosen = $language.get(),
): Promise<void> {
  const [first] = $languages.get()
  const language = isByLanguage(field) ? chosen : first
  const find = hold(field, name)
  const made = await make?.()
  const each = hasPattern(field) && (await writtenOut(field))
  const now = find()
  const spelled: Edit[] = each ? [{ op: 'set', path: now.path, value: each }] : []
  const edit = languageEdit(each ? { ...now, value: each } : now, language, first, made?.[0])
  change([...spelled, edit], { files: made && Object.fromEntries([made]) })
}

export const uploadTo = (field: Field, file: File) =>
  giveFile(field, file.name, () => upload(file, kindOf(field)))

export const removeFrom = (field: Field) => giveFile(field, 'Your change')

/** Uploads files as new items at the end of a list. */
export async function uploadItems(list: Field, kind: string, files: File[]): Promise<void> {
  const find = hold(list, files.map(({ name }) => name).join(', '))
  const sent = await Promise.all(files.map((file) => upload(file, kind)))
  const { path, value: items } = find()
  const end = Array.isArray(items) ? items.length : 0
  change(
    sent.map(([value], index) => ({ op: 'insert', path, at: end + index, value })),
    { files: Object.fromEntries(sent) },
  )
}

/**
 * Gives the language in view a new text file, which starts as what it shows now. It is named after
 * the page or section that it is for, unless the brand names a file that is missing.
 */
export async function startText(field: Field): Promise<void> {
  const [language, [first]] = [$language.get(), $languages.get()]
  const isOther = isByLanguage(field) && language !== first
  const isStyles = kindOf(field) === 'stylesheet'
  const name = isStyles ? 'brand' : String(field.path[field.path[0] === 'pages' ? 1 : 0])
  const ending = `${isOther ? `.${language.toLowerCase()}` : ''}${isStyles ? '.css' : '.md'}`
  const { own, shown } = filesOf(field, language, first)
  const find = hold(field, 'The text')
  const read = own ? await readText(own) : undefined
  const source = typeof read === 'string' ? read : shown && (await readText(shown))
  const file = { text: typeof source === 'string' ? source : '', seen: null }
  const now = find()
  if (own && read === null) change([], { files: { [fileKey(own)]: file } })
  else await giveFile(now, 'The text', async () => [await freePath(name, ending), file], language)
}
