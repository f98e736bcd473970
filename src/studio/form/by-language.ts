// A text or a file is one value for every language, or a value for each.
import { type Edit, isObject, type Json, valueAt } from '#contract/json-edit.ts'
import type { Language } from '#contract/locales.ts'
import type { Field } from './field.ts'

/** What a page in this language gets. */
export function inLanguage(value: Json | undefined, language: Language, first: Language): string {
  if (!isObject(value)) return String(value ?? '')
  return String(value[language] ?? value[first] ?? Object.values(value)[0] ?? '')
}

/** What was given for this very language. One value for all counts as the default language's. */
export function ownIn({ value }: Field, language: Language, first: Language): string | undefined {
  const own = isObject(value) ? valueAt(value, [language]) : language === first ? value : undefined
  return own === undefined ? undefined : String(own)
}

/** Gives one language a value, or with none takes it away. The others keep theirs. */
export function languageEdit(
  { path, value }: Field,
  language: Language,
  first: Language,
  given?: string,
): Edit {
  if (isObject(value)) {
    if (given) return { op: 'set', path: [...path, language], value: given }
    const isLast = Object.keys(value).every((tag) => tag === language)
    return { op: 'remove', path: isLast ? path : [...path, language] }
  }
  if (language === first) return given ? { op: 'set', path, value: given } : { op: 'remove', path }
  if (!given) return { op: 'remove', path: [...path, language] }
  return {
    op: 'set',
    path,
    value: { ...(value !== undefined && { [first]: value }), [language]: given },
  }
}
