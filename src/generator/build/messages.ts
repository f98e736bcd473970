import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInstance } from 'i18next'
import type { Brand } from '#contract/brand.ts'
import type { Language } from '#contract/locales.ts'
import type { Messages } from '#contract/messages.ts'
import { remembered } from '#generator/emit/remembered.ts'
import { packageRoot } from '#integration/paths.ts'

const pluralSuffix = /_(zero|one|two|few|many|other)$/
const stem = (key: string) => key.replace(pluralSuffix, '')
const bundled = new Map<Language, Messages>()

function readLocale(language: Language): Messages {
  return JSON.parse(readFileSync(join(packageRoot, `src/locales/${language}.json`), 'utf8'))
}

/** Later layers win. An empty text counts as missing, since it would show as a blank. */
function layer(...layers: (Messages | undefined)[]): Messages {
  return Object.fromEntries(
    layers.flatMap((messages) => Object.entries(messages ?? {})).filter(([, text]) => text !== ''),
  )
}

/** Writes `{{ name }}` and `{{name, format}}` as `{{name}}`, since the site formats its own values. */
const plainPlaceholder = (_: string, [, inside = '']: string[]) => `{{${/\w+/.exec(inside)}}}`

/**
 * Resolves wording in i18next's format to what a page needs: each message, in every plural form of
 * the language, with English for those it lacks. i18next itself is 15 kB, so it stays in the build.
 */
export function compileMessages(language: Language, own: Messages, english: Messages): Messages {
  const i18next = createInstance()
  i18next.init({
    resources: { en: { translation: english }, [language]: { translation: own } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    // A plural is replaced whole: English `_one` beside a translated `_other` would mix languages.
    fallbackLng: false,
    interpolation: { escapeValue: false, formatSeparator: '\0' },
    missingInterpolationHandler: plainPlaceholder,
  })
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories
  const translated = new Set(Object.keys(own).map(stem))
  const fallback = Object.keys(english).filter((key) => !translated.has(stem(key)))
  const compiled: Messages = {}
  for (const key of [...fallback, ...Object.keys(own)]) {
    const name = stem(key)
    // Without nesting, `$t(…)` in a brand's wording shows as it was typed.
    const options = { lng: translated.has(name) ? language : 'en', nest: false }
    compiled[key] = i18next.t(key, options)
    for (const form of name === key ? [] : forms) {
      compiled[`${name}_${form}`] ??= i18next.t([`${name}_${form}`, `${name}_other`, key], options)
    }
  }
  return compiled
}

type Worded = Pick<Brand, 'messages' | 'gatewayUrl'>

const bundledIn = (language: Language) => remembered(bundled, language, readLocale)

/** A few messages that have no plural, without the cost of compiling the rest. */
export function someMessages(brand: Worded, language: Language, keys: string[]) {
  const wording = (tag: Language) =>
    layer(
      Object.fromEntries(
        keys.map((key) => [key, brand.messages[tag]?.[key] || bundledIn(tag)[key] || '']),
      ),
    )
  const messages = compileMessages(language, wording(language), wording('en'))
  return keys.map((key) => messages[key])
}

function merge(brand: Worded, language: Language): Messages {
  const wording = (tag: Language) => layer(bundledIn(tag), brand.messages[tag])
  const messages = Object.entries(compileMessages(language, wording(language), wording('en')))
  // That area tells of the sandbox and its accounts, which a live brand must not mention.
  return Object.fromEntries(
    messages.filter(([key]) => !(brand.gatewayUrl && key.startsWith('demo.'))),
  )
}

/** Room for every language, as a demo and a live brand have it, and for a few brands' own wording. */
const mostKept = 64
const known = new Map<string, Readonly<Messages>>()

/**
 * Every message of a brand in one language, by dotted key. Brands that word things alike get the
 * same object, so what is made from it can be made once.
 */
export function messagesFor(brand: Worded, language: Language): Readonly<Messages> {
  const { gatewayUrl, messages } = brand
  const key = JSON.stringify([language, !gatewayUrl, messages[language], messages.en])
  const found = known.get(key) ?? Object.freeze(merge(brand, language))
  if (known.size === mostKept && !known.has(key)) known.clear()
  known.set(key, found)
  return found
}

/** Has the locale files read again when they are next needed. */
export function forgetLocales(): void {
  bundled.clear()
  known.clear()
}
