import { type Language, locales } from '#contract/locales.ts'
import { messagesFor } from '#generator/build/messages.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { anyOf, keyName, suggest } from '#generator/config/wording.ts'

export const PLURAL_FORM = /_(zero|one|two|few|many|other)$/

export const placeholders = (text: string) =>
  Array.from(text.matchAll(/\{\{\s*([^{},\s]*)[^{}]*\}\}/g), ([, name]) => `{{${name}}}`)

/** Another language may need plural forms that English lacks. */
export const originalOf = (key: string, english: Map<string, string>) =>
  english.get(key.replace(PLURAL_FORM, '_other')) ?? english.get(key)

/** Why a brand's text cannot stand in for the English one with that key, if it cannot. */
export function problemWith(
  key: string,
  text: string,
  english: Map<string, string>,
): string | undefined {
  const original = originalOf(key, english)
  if (original === undefined) {
    const fix = english.has(`${key}_other`)
      ? `It is a plural: use ${anyOf([`${key}_one`, `${key}_other`])}.`
      : suggest(key, [...english.keys()], 'The keys are in src/locales/en.json.')
    return `is not a known message. ${fix}`
  }
  const known = [...new Set(placeholders(original + (PLURAL_FORM.test(key) ? '{{count}}' : '')))]
  const unknown = placeholders(text).find((name) => !known.includes(name))
  if (!unknown) return undefined
  return `uses ${unknown}, which this message is not given. ${suggest(unknown, known, 'Remove it.')}`
}

/** Ages, amounts and limits, wherever they stand. */
const FIGURE = /^\{\{(age|amount|currency|length|limit|max|min|most|payout|points|stake|used)\}\}$/
/** Messages whose every placeholder is a licence, a limit or a term of an offer. */
const BINDING = /^(safer\.|shell\.licence$|promotions\.until$|club\.received$)/

/** Whether a plural form stands for just one number, which can then be written as a word. */
export function isOneNumber(key: string, language: string): boolean {
  const rules = new Intl.PluralRules(language)
  const counts = Array.from({ length: 200 }, (_, index) => index + 1)
  return counts.filter((count) => key.endsWith(`_${rules.select(count)}`)).length <= 1
}

/** The figures that the English text shows and a brand's leaves out. An empty text is not used. */
export function dropped(key: string, text: string, language: string, english: Map<string, string>) {
  if (!text) return []
  const original = originalOf(key, english) ?? ''
  const isWord = PLURAL_FORM.test(key) && isOneNumber(key, language)
  const kept = placeholders(text + (isWord ? '{{count}}' : ''))
  return placeholders(original).filter(
    (name) => !kept.includes(name) && (FIGURE.test(name) || BINDING.test(key)),
  )
}

export function* checkMessages({ config, error, warning, refused }: Draft): Iterable<Fault> {
  if (!config.messages) return
  const english = new Map(Object.entries(messagesFor({ messages: {} }, 'en')))
  for (const [tag, messages] of Object.entries(config.messages)) {
    const { wire } = locales[tag as Language]
    // English is every language's fallback, so its wording counts even when it is not listed.
    const shown = tag === 'en' || config.languages?.includes(tag as Language) !== false
    if (!shown && !refused(['languages'])) {
      const message = `messages.${wire} is never shown. Add "${wire}" to languages, or remove it.`
      yield warning(['messages', tag], message)
    }
    for (const [key, text] of Object.entries(messages)) {
      const [lost] = dropped(key, text, tag, english)
      const problem =
        problemWith(key, text, english) ??
        (lost &&
          `leaves out ${lost}, so players would not see the true figure. Write ${lost} where it belongs.`)
      if (!problem) continue
      yield error(['messages', tag, key], `${keyName(['messages', wire, key])} ${problem}`)
    }
  }
}
