import type { Brand } from '#contract/brand.ts'
import type { PlannedPage } from '#contract/plan.ts'
import { homeAliases, languageRoot, routePath, routes } from '#contract/routes.ts'
import type { Redirect } from './manifest.ts'
import { redirectPage } from './redirect-page.ts'

/** The other paths that show this very page. Only home has any. */
export function copiesOf(brand: Brand, { route, language }: PlannedPage): string[] {
  if (route !== 'home') return []
  const { defaultLanguage } = brand.public
  const root = languageRoot(language, defaultLanguage)
  const paths = homeAliases.map((alias) => (alias ? `${root}${alias}/` : root))
  return language === defaultLanguage ? ['/', ...paths] : paths
}

/** The other paths that lead to this page. */
export function redirectsTo(brand: Brand, { route, language, path }: PlannedPage): Redirect[] {
  const { aliases = [] } = routes[route]
  const root = languageRoot(language, brand.public.defaultLanguage)
  return aliases.map((alias) => ({ from: `${root}${alias}/`, to: path }))
}

/** Sends an unknown path to home, in the language that the path names. */
export function notFoundPage(brand: Brand): string {
  const { languages, defaultLanguage } = brand.public
  const others = languages
    .filter((language) => language !== defaultLanguage)
    .map((language) => ({
      under: languageRoot(language, defaultLanguage),
      to: routePath('home', language, defaultLanguage),
    }))
  return redirectPage(brand, routePath('home', defaultLanguage, defaultLanguage), others)
}
