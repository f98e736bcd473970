import { readFileSync } from 'node:fs'
import { type Language, languages } from '#contract/locales.ts'
import type { Messages } from '#contract/messages.ts'

const files = new Map<Language, Messages>()

function textsOf(language: Language): Messages {
  const texts: Messages =
    files.get(language) ??
    JSON.parse(readFileSync(new URL(`${language}.json`, import.meta.url), 'utf8'))
  files.set(language, texts)
  return texts
}

export interface Wording {
  /** The language really used: English when the sandbox lacks the one asked for. */
  language: Language
  has(key: string): boolean
  /** Plain text, with its `{{placeholders}}` filled from `values`. */
  say(key: string, values?: Record<string, string>): string
}

/** The words of one area in `<language>.json`, with English for whatever is missing. */
export function wording(area: string, asked: Language): Wording {
  const language = languages.includes(asked) ? asked : 'en'
  const find = (key: string) =>
    textsOf(language)[`${area}.${key}`] ?? textsOf('en')[`${area}.${key}`]
  return {
    language,
    has: (key) => find(key) !== undefined,
    say(key, values = {}) {
      const text = find(key)
      if (text === undefined) throw new Error(`en.json has no "${area}.${key}".`)
      return text.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => values[name] ?? whole)
    },
  }
}
