import { routes as declared } from '#routes'
import type { Brand } from './brand.ts'
import type { Category } from './categories.ts'
import type { Features, NamesOf } from './feature.ts'
import type { Flag } from './flags.ts'
import type { Language } from './locales.ts'

/** What the browser knows of a route. */
export interface Route {
  /** Under `/m/` and the language, without slashes at the ends. Empty where a slug stands for it. */
  path: string
  /** Emitted only for brands that show this category. */
  category?: Category
  /** It belongs to its category, but is not that category's list of games. */
  isSubpage?: true
  /** Emitted only for brands with this flag on. */
  flag?: Flag
  /** Who may see it; anyone when absent. `player` is anyone signed in, trial players too. */
  access?: 'player' | 'member' | 'agent'
  /** A player on a break is shown neither kind, and one who may be on a break is shown no offer. */
  invites?: 'offer' | 'play'
  /** Other paths that lead here. */
  aliases?: readonly string[]
}

export type RouteName = NamesOf<'routes'>

type Fixed<Table> = {
  [Name in keyof Table]: keyof Table[Name] &
    ('needs' | 'flag' | 'category' | 'bySlug') extends never
    ? Name
    : never
}[keyof Table]

/** The routes that every brand has. */
export type FixedRoute = {
  [Name in keyof Features]: Features[Name] extends { routes: infer Table } ? Fixed<Table> : never
}[keyof Features]

/** Every route that a feature declares. */
export const routes: Record<RouteName, Route> = declared

export const routeNames = Object.keys(routes) as RouteName[]

/** Paths that show home itself, not a redirect to it. The site's root does too. */
export const homeAliases = ['', 'index']

type Switches = Pick<Brand['public'], 'categories' | 'features' | 'omitted'>

/** Whether a brand has this route. */
export function hasRoute(brand: Switches, name: RouteName): boolean {
  const { path, category, flag }: Route = routes[name]
  const isWanted =
    (!category || brand.categories.includes(category)) && (!flag || brand.features[flag])
  return !!path && isWanted && !brand.omitted.includes(name)
}

/** Where a language's pages start: `/m/` for the default, `/m/<tag>/` for the others. */
export function languageRoot(language: Language, defaultLanguage: Language): string {
  return language === defaultLanguage ? '/m/' : `/m/${language.toLowerCase()}/`
}

/** With the closing slash, since a static host answers the bare form with a redirect. */
export function routePath(
  name: RouteName,
  language: Language,
  defaultLanguage: Language,
  slug = routes[name].path,
): string {
  return `${languageRoot(language, defaultLanguage)}${slug}/`
}

/** The two that are named have no `access`, since they choose for themselves where a guest goes. */
export function needsLogin(route: RouteName): boolean {
  return !!routes[route].access || route === 'changePassword' || route === 'applyReward'
}
