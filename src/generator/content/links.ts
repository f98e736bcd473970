import type { Brand } from '#contract/brand.ts'
import { findLanguage, type Language } from '#contract/locales.ts'
import { languageRoot } from '#contract/routes.ts'

/** A link that a brand wrote, as a page in this language has it. */
export function linkIn(link: string, language: Language, brand: Brand): string {
  if (!link.startsWith('/')) return link
  const { pathname, search, hash } = new URL(link, 'https://site.invalid')
  const parts = pathname.split('/').filter(Boolean).slice(1)
  if (parts[0] && findLanguage(parts[0])) parts.shift()
  const root = languageRoot(language, brand.public.defaultLanguage)
  return `${root}${parts.map((part) => `${part}/`).join('')}${search}${hash}`
}
