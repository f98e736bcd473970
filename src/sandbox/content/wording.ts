import { readFileSync } from 'node:fs'
import { createInstance } from 'i18next'
import { type Language, languages } from '#contract/locales.ts'

const i18next = createInstance()
i18next.init({
  resources: {},
  initAsync: false,
  load: 'currentOnly',
  fallbackLng: 'en',
  keySeparator: false,
  nsSeparator: false,
  interpolation: { escapeValue: false },
})

function readTexts(language: Language): void {
  if (i18next.hasResourceBundle(language, 'translation')) return
  const texts = JSON.parse(readFileSync(new URL(`${language}.json`, import.meta.url), 'utf8'))
  i18next.addResourceBundle(language, 'translation', texts)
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
  readTexts('en')
  readTexts(language)
  const has = (key: string) => i18next.exists(`${area}.${key}`, { lng: language })
  return {
    language,
    has,
    say(key, values = {}) {
      if (!has(key)) throw new Error(`en.json has no "${area}.${key}".`)
      return i18next.t(`${area}.${key}`, { lng: language, replace: values, nest: false })
    },
  }
}
