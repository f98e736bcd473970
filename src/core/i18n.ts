import type { MessageKey } from '#contract/messages.ts'
import { isolate } from './format.ts'
import { page } from './page.ts'

const pluralRules = new Map<string, Intl.PluralRules>()

function pluralForm(count: number): string {
  const { language } = page().site
  const rules = pluralRules.get(language) ?? new Intl.PluralRules(language)
  pluralRules.set(language, rules)
  return rules.select(count)
}

/**
 * A message in the page's language. `count` picks the plural form. The build has compiled the
 * messages with i18next, so every form is there and only the values are left to fill in.
 */
export function t(key: MessageKey, values: Record<string, string | number> = {}): string {
  const { messages } = page().site
  const { count } = values
  const forms = typeof count === 'number' ? [!count && 'zero', pluralForm(count)] : []
  const text = forms.map((form) => messages[`${key}_${form}`]).find(Boolean) ?? messages[key] ?? key
  // React and Astro do the escaping.
  return text.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? String(values[name] ?? '') : placeholder
    // Bare digits stay joined to a sign beside them, as in "18+".
    return /^\d*$/.test(value) ? value : isolate(value)
  })
}

/** For keys made from what a gateway sent. */
export function isMessage(key: string): key is MessageKey {
  return key in page().site.messages
}

/** A page has only its own messages, so an overlay that any page can open waits for the rest. */
export async function loadAllMessages(): Promise<void> {
  const { messages, catalogue } = page().site
  Object.assign(messages, (await import(/* @vite-ignore */ catalogue)).default)
}
