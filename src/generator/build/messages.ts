import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import type { Language } from '#contract/locales.ts'
import type { Messages } from '#contract/messages.ts'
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

/** A language's own messages, with English for those it lacks. */
export function withFallback(language: Language, own: Messages, english: Messages): Messages {
  // A plural is replaced whole: English `_one` beside a translated `_other` would mix languages.
  const translated = new Set(Object.keys(own).map(stem))
  const fallback = Object.entries(english).filter(([key]) => !translated.has(stem(key)))
  const merged = { ...Object.fromEntries(fallback), ...own }

  // i18next shows the bare key for a missing form, so each form of the language gets a text.
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories
  for (const [key, text] of Object.entries(merged)) {
    if (!pluralSuffix.test(key)) continue
    for (const form of forms)
      merged[`${stem(key)}_${form}`] ??= merged[`${stem(key)}_other`] ?? text
  }
  return merged
}

type Worded = Pick<Brand, 'messages' | 'gatewayUrl'>

function merge(brand: Worded, language: Language): Messages {
  const wording = (tag: Language) => {
    if (!bundled.has(tag)) bundled.set(tag, readLocale(tag))
    return layer(bundled.get(tag), brand.messages[tag])
  }
  const messages = Object.entries(withFallback(language, wording(language), wording('en')))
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
