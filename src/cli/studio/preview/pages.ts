import type { Brand } from '#contract/brand.ts'
import type { Content } from '#contract/content.generated.ts'
import type { RouteSpec } from '#contract/feature.ts'
import { hasRoute, needsLogin, routeNames } from '#contract/routes.ts'
import type { PreviewPage } from '#contract/studio.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { sharedPart } from '#generator/content/ship.ts'
import { routes } from '#routes'

/** Beside the lobbies, those where a brand's settings show most. */
const mainScreens = ['home', 'login', 'register', 'member', 'deposit', 'withdraw', 'promotions']

/** A brand's own pages, with their titles in the language of `content`, and its screens. */
export function pagesOf(brand: Brand, content: Content): PreviewPage[] {
  const titles = sharedPart(content).pages ?? {}
  const own = Object.entries(content.pages ?? {}).map(([slug, { audience }]): PreviewPage => {
    const only = audience === 'guests' ? 'guest' : audience === 'members' ? 'member' : undefined
    return { path: `${slug}/`, title: titles[slug] ?? slug, kind: 'own', only }
  })
  const english = messagesFor({ messages: {} }, 'en')
  const listed = new Set<string>()
  const screens = routeNames
    .filter((name) => hasRoute(brand.public, name))
    .map((name): PreviewPage => {
      const { path, title, offline, access }: RouteSpec = routes[name]
      const label = name === 'home' ? 'Home' : (english[title ?? ''] ?? name)
      // A screen for one item has the title of its list, which comes first.
      const isMain = (offline || mainScreens.includes(name)) && !listed.has(label)
      if (isMain) listed.add(label)
      return {
        path: `${path}/`,
        title: label,
        kind: isMain ? 'main' : 'other',
        only: access === 'agent' ? access : needsLogin(name) ? 'member' : undefined,
      }
    })
  return [...own, ...screens]
}
