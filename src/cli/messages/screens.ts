// Where a text shows, by the names that players see.

import type { Messages } from '#contract/messages.ts'
import { messagesIn, sharedAreas } from '#contract/messages.ts'
import { hasRoute, type RouteName, routeNames } from '#contract/routes.ts'
import type { Draft } from '#generator/config/draft.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import { resolveSetup } from '#generator/config/resolve/setup.ts'
import type { Path } from '#generator/config/tree.ts'
import { sectionsIn } from '#generator/content/sections.ts'
import { declared, routes } from '#integration/features.ts'

const EVERYWHERE = 'Any screen'
const MENUS = 'Menus'
const SEARCH = 'Search results and link previews'
const OWN_PAGES = 'Your own pages'

/** The routes that have no title of their own, or whose title says little. */
const routeLabels: Partial<Record<RouteName, string>> = {
  home: 'Home',
  page: OWN_PAGES,
  catalogue: 'Pages for games',
  play: 'While playing',
}

const contentLabels: Record<string, string> = {
  banners: 'Banners',
  contacts: 'Ways to reach you',
  footer: 'Footer',
  home: 'Home',
  navigation: MENUS,
  payments: 'Ways to pay',
  rules: 'Footer',
  seo: SEARCH,
  signUp: 'Register',
}

export function screenOf([key = '', name]: Path): string {
  if (key === 'pages') return `Your page “${name}”`
  return key === 'navigation' && name === 'tabs' ? 'Tab bar' : (contentLabels[key] ?? EVERYWHERE)
}

/** The areas that only the build puts into pages, so that no script declares them. */
function builtAreas({ config }: Draft): [area: string, screen: string, isShown: boolean][] {
  return [
    ['consent', 'Cookie prompt', !!config.tracking],
    ['language', EVERYWHERE, true],
    ['optIn', 'Register', true],
    ['payments', 'Ways to pay', true],
    ['schedule', OWN_PAGES, !!config.pages],
    ['seo', SEARCH, true],
  ]
}

/** What every visitor reads comes first, where a reviewer's attention is freshest. */
const areaRanks: Record<string, number> = { shell: 3, menu: 2, lobby: 1, categories: 1, agency: -1 }

/**
 * The screens of each message that the brand's site can show. Screens declare whole areas, so a
 * list may name one too many. A message is left out only with all of the feature that it belongs to.
 */
export function messageScreens(draft: Draft, english: Messages): Map<string, string[]> {
  const setup = resolveSetup(draft)
  const found = new Map(Object.keys(english).map((key) => [key, new Set<string>()]))
  const absent = new Set(isDemo(draft.config) ? [] : ['demo'])
  const show = (screen: string, areas: readonly string[]) => {
    for (const key of Object.keys(messagesIn(english, areas))) found.get(key)?.add(screen)
  }
  const name = (screen: string, ...keys: (string | undefined)[]) => {
    for (const key of keys) found.get(key ?? '')?.add(screen)
  }
  const labelOf = (route: RouteName) => {
    const { category, isSubpage, title = '' } = routes[route]
    return category && !isSubpage ? 'Game lists' : (routeLabels[route] ?? english[title] ?? route)
  }

  // Few players are agents, so their screens come last.
  const present = routeNames
    .filter((route) => routes[route].bySlug || hasRoute(setup, route))
    .sort((a, b) => +(routes[a].access === 'agent') - +(routes[b].access === 'agent'))
  const featureOf = (route: RouteName) => declared.routes[route]?.feature ?? ''
  for (const route of routeNames) {
    if (!present.some((it) => featureOf(it) === featureOf(route))) absent.add(featureOf(route))
  }
  for (const route of present) name(labelOf(route), routes[route].title)
  for (const route of present) {
    const { messages = [], description, seoTitle } = routes[route]
    show(labelOf(route), messages)
    name(SEARCH, description, seoTitle)
  }
  for (const { path, section } of sectionsIn(draft.config)) {
    show(screenOf(path), declared.sections[section.type]?.messages ?? [])
  }
  for (const [area, screen, isShown] of builtAreas(draft)) {
    if (isShown) show(screen, [area])
    else absent.add(area)
  }
  const labels = new Set<string>(Object.values(declared.menu).map(({ label }) => label))
  const shared = messagesIn(english, sharedAreas)

  const entries = [...found].flatMap(([key, screens]): [string, string[]][] => {
    const [area = ''] = key.split('.')
    if (absent.has(area) && (screens.size === 0 || area === 'demo')) return []
    if (key in shared) return [[key, [EVERYWHERE]]]
    const home = present.filter((route) => featureOf(route) === area).map(labelOf)
    const likeliest = [...screens].sort((a, b) => +home.includes(b) - +home.includes(a))
    const all = [...(labels.has(key) || area === 'menu' ? [MENUS] : []), ...likeliest]
    return [[key, all.length > 0 ? all : home.length > 0 ? [...new Set(home)] : [EVERYWHERE]]]
  })
  const rank = (key: string) => areaRanks[key.split('.')[0] ?? ''] ?? 0
  return new Map(entries.sort(([a], [b]) => rank(b) - rank(a)))
}

const MOST_NAMED = 5

export function screenList(screens: string[]): string {
  const more = screens.length - MOST_NAMED
  return more > 1
    ? `${screens.slice(0, MOST_NAMED).join(', ')} and ${more} more`
    : screens.join(', ')
}
