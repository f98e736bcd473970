import type { BrandFile } from '#contract/brand-file.generated.ts'
import { hasRoute, type RouteName, routeNames, routes } from '#contract/routes.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveSetup, wantedSetup } from '#generator/config/resolve/setup.ts'
import type { Path } from '#generator/config/tree.ts'
import { keyName, quote, suggest } from '#generator/config/wording.ts'
import { targetOf } from '#generator/content/links.ts'
import { declared } from '#integration/features.ts'

type List = 'tabs' | 'menu'
type Entry = Exclude<NonNullable<NonNullable<BrandFile['navigation']>[List]>[number], string>

/** The name in each list that is no screen: the menu's tab, and the menu's grid of categories. */
const extra = { tabs: 'menu', menu: 'categories' }

const isRoute = (name: string): name is RouteName => Object.hasOwn(routes, name)

/** Whether a name has a label and an icon of its own. */
const isListable = (name: string) =>
  Object.hasOwn(declared.menu, name) || (isRoute(name) && !!routes[name].category)

/** Why a brand does not have a route, with the fix. */
function whyAbsent(draft: Draft, name: RouteName): string | undefined {
  const [wanted, setup] = [wantedSetup(draft), resolveSetup(draft)]
  const { category } = routes[name]
  const entry = declared.menu[name]
  const flag = routes[name].flag ?? (entry?.openToGuests ? undefined : entry?.flag)
  if (hasRoute(setup, name) && (!flag || setup.features[flag])) return undefined
  if (category && setup.rules.barredCategories.includes(category)) {
    return `the category "${category}" is barred. Remove it.`
  }
  if (category && !wanted.categories.includes(category)) {
    return `categories lacks "${category}". List it there, or remove this.`
  }
  if (flag && !wanted.features[flag]) return `features.${flag} is off. Turn it on, or remove this.`
  const other = declared.routes[name]?.handoff ? `, or give its address as handoffs.${name}` : ''
  return `gateway.lacks has a call that it needs. Remove it${other}.`
}

/** Whether a brand has what a menu entry of this name opens. */
export const isOffered = (draft: Draft, name: string) => !isRoute(name) || !whyAbsent(draft, name)

function* nameFaults(draft: Draft, list: List, path: Path, name: string): Iterable<Fault> {
  const { config, error } = draft
  const subject = `${keyName(path)} is ${quote(name)}`
  const slugs = Object.keys(config.pages ?? {})
  const isPage = draft.has(['pages', name])
  const isExtra = Object.values(extra).includes(name)
  if (isPage && isExtra) {
    yield error(path, `${subject}, which is built in, and a slug too. Give the page another slug.`)
  } else if (isPage) return
  else if (isExtra && name !== extra[list]) {
    const place = list === 'menu' ? 'be a tab' : 'be in navigation.menu'
    yield error(path, `${subject}, which can only ${place}. Remove it.`)
  } else if (isRoute(name) && !isListable(name)) {
    const cause = 'a screen that players reach from another one, and not from a tab or menu'
    yield error(path, `${subject}, ${cause}. Use a name from docs/content.md#tabs-and-menu.`)
  } else if (!isExtra && !isListable(name)) {
    const names = [...routeNames, ...Object.keys(declared.menu)].filter(isListable)
    const meant =
      routeNames.find((it) => routes[it].category === name && !routes[it].isSubpage) ??
      targetOf(`/m/${name}`)?.route
    const fix = suggest(
      meant && isListable(meant) ? meant : name,
      [...new Set([...names, extra[list], ...slugs])],
      'Use a name from docs/content.md#tabs-and-menu, or add the page to pages.',
    )
    yield error(path, `${subject}, which is neither a route nor one of pages. ${fix}`)
  }
  const cause = isRoute(name) && isListable(name) && whyAbsent(draft, name)
  if (cause) yield error(path, `${subject}, which this brand does not have, since ${cause}`)
}

function* entryFaults(draft: Draft, list: List, path: Path, entry: Entry): Iterable<Fault> {
  const has = (key: keyof Entry) => key in entry || draft.has([...path, key])
  const fault = (text: string) => draft.error(path, `${keyName(path)} ${text}`)
  if (has('route') && has('link')) yield fault('has both "route" and "link". Keep one.')
  else if (!has('route') && !has('link')) {
    yield fault('leads nowhere. Add a "route", such as "promotions", or a "link".')
  } else if (entry.route) yield* nameFaults(draft, list, path, entry.route)
  else if (entry.link && !has('label')) {
    const route = targetOf(entry.link, draft.config.siteUrl)?.route
    if (route === 'page' || (route && isListable(route))) return
    yield fault(`links to ${quote(entry.link)}, but has no words to show. Add a "label".`)
  }
}

/** Equal for two entries that lead to one place, for the same people at the same time. */
function identity(
  { route, link, from, until, audience }: Entry,
  { pages = {}, siteUrl }: BrandFile,
): string {
  const target = link ? targetOf(link, siteUrl) : undefined
  const named = route && (Object.hasOwn(pages, route) ? `/${route}` : route)
  const linked = target && (target.slug ? `/${target.slug}` : target.route) + target.rest
  return JSON.stringify([named ?? linked ?? link, from, until, audience])
}

export function* checkNavigation(draft: Draft): Iterable<Fault> {
  const { navigation = {} } = draft.config
  for (const list of ['tabs', 'menu'] as const) {
    const seen = new Map<string, Path>()
    for (const [index, written] of (navigation[list] ?? []).entries()) {
      const path = ['navigation', list, index]
      const entry = typeof written === 'string' ? { route: written } : written
      yield* entryFaults(draft, list, path, entry)
      if (!entry.route && !entry.link) continue
      const key = identity(entry, draft.config)
      const first = seen.get(key)
      if (!first) seen.set(key, path)
      else yield draft.error(path, `${keyName(path)} leads where ${keyName(first)} does. Keep one.`)
    }
  }
}
