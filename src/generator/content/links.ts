import { unescape as decode } from 'node:querystring'
import type { Brand } from '#contract/brand.ts'
import { findLanguage, type Language } from '#contract/locales.ts'
import type { PageName } from '#contract/plan.ts'
import { homeAliases, languageRoot, type RouteName, routeNames, routes } from '#contract/routes.ts'

/** Every path that a built-in screen takes under a language's root, in lower case. */
export const builtInPaths = new Map<string, RouteName>([
  ...routeNames.flatMap((name) => {
    const { path, aliases = [] } = routes[name]
    return path ? [path, ...aliases].map((each) => [each.toLowerCase(), name] as const) : []
  }),
  ...homeAliases.map((alias) => [alias, 'home'] as const),
])

export interface Target extends PageName {
  /** The query and the hash. */
  rest: string
}

/**
 * The route or slug that a link under `/m/` names, in any language, alias or letter case. The brand
 * may not have it. With `siteUrl`, the site's full addresses count too.
 */
export function targetOf(link: string, siteUrl?: string): Target | undefined {
  const site = siteUrl ?? 'https://site.invalid'
  const url = link.startsWith('/') || siteUrl ? URL.parse(link, site) : null
  if (!url || url.origin !== URL.parse(site)?.origin) return undefined
  const [mount, ...parts] = decode(url.pathname).toLowerCase().split('/').filter(Boolean)
  if (mount !== 'm') return undefined
  if (parts[0] && findLanguage(parts[0])) parts.shift()
  if (parts.at(-1) === 'index.html') parts.pop()
  const path = parts.join('/')
  const route = builtInPaths.get(path)
  const rest = url.search + url.hash
  return route ? { route, rest } : { route: 'page', slug: path, rest }
}

/** A link that a brand wrote, as a page in this language has it. */
export function linkIn(link: string, language: Language, brand: Brand): string {
  const target = targetOf(link, brand.siteUrl)
  if (!target) return link
  const { route, slug, rest } = target
  // The same host may serve more than this build.
  const isForeign = slug && !Object.hasOwn(brand.content.pages ?? {}, slug)
  if (isForeign && !link.startsWith('/')) return link
  const root = languageRoot(language, brand.public.defaultLanguage)
  return `${root}${slug ?? routes[route].path}/${rest}`
}
