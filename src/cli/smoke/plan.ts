import type { Language } from '#contract/locales.ts'
import { type Route, routes } from '#contract/routes.ts'
import type { Manifest } from '#generator/emit/manifest.ts'

export interface Visit {
  path: string
  /** Where a redirect page should lead. */
  to?: string
  as: 'guest' | 'member' | 'agent'
}

function visitorOf({ access }: Route): Visit['as'] {
  if (!access) return 'guest'
  return access === 'agent' ? 'agent' : 'member'
}

/** Every page and alias of the default language, and home in the others. */
export function planVisits({ pages, redirects }: Manifest, language: Language) {
  const own = pages.filter((page) => page.language === language)
  const visits = own.map(({ path, route }): Visit => ({ path, as: visitorOf(routes[route]) }))
  const aliases = redirects.flatMap(({ from, to }): Visit[] => {
    const target = visits.find(({ path }) => path === to)
    return target ? [{ path: from, to, as: target.as }] : []
  })
  const otherHomes = pages
    .filter((page) => page.language !== language && page.route === 'home')
    .map(({ path }): Visit => ({ path, as: 'guest' }))
  const lobbies = own.filter(({ route }) => 'category' in routes[route]).map(({ path }) => path)
  return { visits: [...visits, ...aliases], otherHomes, lobbies }
}
