import type { Category, CategoryPreset } from '#contract/categories.ts'
import { categories } from '#contract/categories.ts'
import { findLanguage } from '#contract/locales.ts'
import {
  type FixedRoute,
  hasRoute,
  languageRoot,
  type RouteName,
  routeNames,
  routePath,
  routes,
} from '#contract/routes.ts'
import { brand, page } from './page.ts'

export type Query = Record<string, string | number | undefined>

/** `?a=1`, leaving out empty values; an empty string if that is all of them. */
export function queryString(query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined || value === '' ? [] : [[key, String(value)]],
  )
  return pairs.length ? `?${new URLSearchParams(pairs)}` : ''
}

/** The address of a route in the page's language, or nothing if this brand does not have it. */
export function href(name: FixedRoute, query?: Query): string
export function href(name: RouteName, query?: Query): string | undefined
export function href(name: RouteName, query: Query = {}): string | undefined {
  if (!hasRoute(brand(), name)) return undefined
  return routePath(name, page().site.language, brand().defaultLanguage) + queryString(query)
}

/** The address of one of the brand's own pages, if it has that one. */
export function pageHref(slug: string): string | undefined {
  const { language, content } = page().site
  if (!Object.hasOwn(content.pages ?? {}, slug)) return undefined
  return routePath('page', language, brand().defaultLanguage, slug)
}

/** Categories with no route of their own are filters on the slots list, if the brand has one. */
export function categoryHref(category: Category): string {
  const name = routeNames.find(
    (name) => routes[name].category === category && !routes[name].isSubpage,
  )
  const { provider: vassalage, classification: gameClassify }: CategoryPreset = categories[category]
  const own = name ? href(name) : href('slots', { vassalage, gameClassify })
  return own ?? href('centre', { gameType: category })
}

/**
 * A site address such as `/m/en/help?i=2` in the page's language, with its closing slash.
 * Anything that is not under `/m/` on this site gives `undefined`.
 */
export function siteLink(address: string | undefined): string | undefined {
  const base = 'https://site.invalid'
  if (!address?.startsWith('/m/')) return undefined
  const { pathname, search, hash } = new URL(address, base)
  const [mount, ...parts] = pathname.split('/').filter(Boolean)
  if (mount !== 'm') return undefined
  if (parts[0] && findLanguage(parts[0])) parts.shift()
  const root = languageRoot(page().site.language, brand().defaultLanguage)
  return `${root}${parts.map((part) => `${part}/`).join('')}${search}${hash}`
}

/** A link that a gateway or a brand gave, if it leads to the site, `https:`, `mailto:` or `tel:`. */
export function safeLink(address: string | undefined): string | undefined {
  const trimmed = address?.trim()
  return trimmed && /^(https:\/\/|mailto:|tel:)/i.test(trimmed) ? trimmed : siteLink(trimmed)
}
