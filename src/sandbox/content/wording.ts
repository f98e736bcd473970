import { existsSync, readFileSync } from 'node:fs'
import type { Language } from '#contract/locales.ts'

type Texts = Record<string, string>

const files = new Map<string, Texts>()

function textsOf(area: string, language: Language): Texts {
  const path = `${language}/${area}.json`
  let texts = files.get(path)
  if (!texts) {
    const file = new URL(path, import.meta.url)
    texts = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Texts) : {}
    files.set(path, texts)
  }
  return texts
}

export interface Wording {
  /** The language really used: English when the one asked for has no file. */
  language: Language
  /** Plain text, with its `{{placeholders}}` filled from `values`. */
  say(key: string, values?: Texts): string
}

/** The words in `<language>/<area>.json`, with English for whatever is missing. */
export function wording(area: string, language: Language): Wording {
  const own = textsOf(area, language)
  return {
    language: Object.keys(own).length > 0 ? language : 'en',
    say(key, values = {}) {
      const text = own[key] ?? textsOf(area, 'en')[key]
      if (text === undefined) throw new Error(`en/${area}.json has no "${key}".`)
      return text.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => values[name] ?? whole)
    },
  }
}
