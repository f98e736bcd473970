import { type Language, locales } from '#contract/locales.ts'
import { messagesFor } from '#generator/build/messages.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { anyOf, keyName, suggest } from '#generator/config/wording.ts'

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/

const placeholders = (text: string) =>
  Array.from(text.matchAll(/\{\{\s*([^{},\s]*)[^{}]*\}\}/g), ([, name]) => `{{${name}}}`)

/** Why a brand's text cannot stand in for the English one with that key, if it cannot. */
export function problemWith(
  key: string,
  text: string,
  english: Map<string, string>,
): string | undefined {
  // Another language may need plural forms that English lacks.
  const plural = english.get(key.replace(PLURAL_FORM, '_other'))
  const original = plural ?? english.get(key)
  if (original === undefined) {
    const fix = english.has(`${key}_other`)
      ? `It is a plural: use ${anyOf([`${key}_one`, `${key}_other`])}.`
      : suggest(key, [...english.keys()], 'The keys are in src/locales/en/.')
    return `is not a known message. ${fix}`
  }
  const known = [...new Set(placeholders(original + (PLURAL_FORM.test(key) ? '{{count}}' : '')))]
  const unknown = placeholders(text).find((name) => !known.includes(name))
  if (!unknown) return undefined
  return `uses ${unknown}, which this message is not given. ${suggest(unknown, known, 'Remove it.')}`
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
      const problem = problemWith(key, text, english)
      if (!problem) continue
      yield error(['messages', tag, key], `${keyName(['messages', wire, key])} ${problem}`)
    }
  }
}
