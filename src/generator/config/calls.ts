// What a brand asks of its platform, and what it gets without some calls, from the features' own lists.
import type { GatewaySettings, PublicBrand } from '#contract/brand.ts'
import { type Calls, isServed, type Switch } from '#contract/feature.ts'
import type { Flag } from '#contract/flags.ts'
import type { OperationId } from '#contract/gateway.ts'
import { groups } from '#contract/groups.generated.ts'
import { hasRoute, type RouteName, routeNames } from '#contract/routes.ts'
import { declared, routes } from '#integration/features.ts'

type Chosen =
  'features' | 'tools' | 'handoffs' | 'rules' | 'categories' | 'home' | 'sections' | 'omitted'

/** The settings that decide which calls a site makes. A resolved brand is one. */
export type Setup = Pick<PublicBrand, Chosen> & {
  gateway: Pick<GatewaySettings, 'encryption' | 'lacks'>
  firebase?: { phone?: boolean }
}

export const operationIds = [...new Set(Object.values(groups).flat())]

/** The operations that these ids and group names stand for, in the contract's order. */
export function expandLacks(names: string[] = []): OperationId[] {
  const named = names.flatMap((name) => (Object.hasOwn(groups, name) ? groups[name] : name))
  return operationIds.filter((id) => named.includes(id))
}

function isSwitchedOn({ features, tools, rules, gateway }: Setup, name: Switch): boolean {
  if (name === 'encryption') return gateway.encryption === 'jwe'
  const all: Partial<Record<Switch, boolean>> = { ...features, ...rules }
  return all[name] ?? tools.some((tool) => tool === name)
}

/** Firebase sends the codes of a brand that checks numbers with it. */
const isReplaced = ({ firebase }: Setup, id: OperationId) =>
  !!firebase?.phone && (id === 'smsCode' || id === 'signUpCode')

/** What a route does under each switch, less what the platform's own page does for it. */
function switchedCalls(setup: Setup, calls: Calls, route?: RouteName) {
  const isHandedOff = (name: string) => route && (setup.handoffs[route] || setup.handoffs[name])
  return Object.entries(calls.usesIf ?? {}).flatMap(([name, ids]) =>
    ids
      .filter((id) => !isHandedOff(name) && !isReplaced(setup, id))
      .map((id) => ({ name: name as Switch, id })),
  )
}

/** The sections that a brand shows on a route. Those that it lists count as home's. */
function sectionsOf({ sections, gateway }: Setup, route: RouteName): Calls[] {
  return Object.entries(declared.sections).flatMap(([name, section]) => {
    const isHere = section.schema
      ? route === 'home' && sections.includes(name)
      : routes[route].slots?.some((slot) => slot === section.slot)
    return isHere && isServed(section, gateway.lacks) ? section : []
  })
}

/** The calls in `lacks` that a switch rests on. */
export function lackedBy(setup: Setup, name: Switch, lacks: OperationId[]): OperationId[] {
  if (lacks.length === 0) return []
  const everywhere = [...declared.site, ...Object.values(declared.sections)]
  const switched = [
    ...everywhere.flatMap((calls) => switchedCalls(setup, calls)),
    ...routeNames.flatMap((route) => switchedCalls(setup, routes[route], route)),
  ]
  const own = routeNames.filter((route) => routes[route].flag === name && !setup.handoffs[route])
  const ids = [
    ...switched.filter((it) => it.name === name).map(({ id }) => id),
    ...own.flatMap((route) => (isServed(routes[route], lacks) ? [] : (routes[route].needs ?? []))),
  ].flat()
  return lacks.filter((id) => ids.includes(id))
}

/** A brand as it is on a platform without these calls. A handed-off screen needs none. */
export function withoutCalls<Brand extends Setup>(brand: Brand, lacks: OperationId[]): Brand {
  const stays = (name: Switch) => lackedBy(brand, name, lacks).length === 0
  const omitted = routeNames.filter((it) => !brand.handoffs[it] && !isServed(routes[it], lacks))
  const lost = omitted.flatMap((it) => (routes[it].isSubpage ? [] : routes[it].category))
  const { features, rules, home } = brand
  return {
    ...brand,
    gateway: { ...brand.gateway, lacks },
    omitted: [...omitted, ...brand.tools.filter((tool) => !stays(tool))],
    features: Object.fromEntries(
      Object.entries(features).map(([flag, on]) => [flag, on && stays(flag as Flag)]),
    ),
    // A break that the platform reports binds the site, even if nobody can take one there.
    tools: lacks.includes('saferStatus') ? [] : brand.tools,
    rules: {
      ...rules,
      freePlay: rules.freePlay && stays('freePlay'),
      cancelWithdrawals: rules.cancelWithdrawals && stays('cancelWithdrawals'),
    },
    categories: brand.categories.filter((category) => !lost.includes(category)),
    home: { ...home, rows: home.rows.filter((category) => !lost.includes(category)) },
    sections: brand.sections.filter((name) => isServed(declared.sections[name] ?? {}, lacks)),
  }
}

/** The calls without which this brand has no site at all. */
export function essentialCalls(setup: Setup): OperationId[] {
  const needed = declared.site.flatMap(({ needs = [] }) => needs.flat())
  return isSwitchedOn(setup, 'encryption') ? [...needed, 'encryptionKey'] : needed
}

/** Each call that a brand's site makes, with the routes that make it. `all` is every page. */
export function callsUsed(setup: Setup): Map<OperationId, (RouteName | 'all')[]> {
  function madeBy(calls: Calls, route?: RouteName): OperationId[] {
    const { needs = [], uses = [], usesIf = {} } = calls
    const ifOn = Object.values(usesIf).flat()
    const on = switchedCalls(setup, calls, route).filter(({ name }) => isSwitchedOn(setup, name))
    const always = [...needs.flat(), ...uses].filter((id) => !ifOn.includes(id))
    return [...always, ...on.map(({ id }) => id)]
  }
  const shown = routeNames.filter((route) => hasRoute(setup, route) && !setup.handoffs[route])
  const users: [RouteName | 'all', OperationId[]][] = shown.map((route) => [
    route,
    [...madeBy(routes[route], route), ...sectionsOf(setup, route).flatMap((it) => madeBy(it))],
  ])
  users.unshift(['all', declared.site.flatMap((calls) => madeBy(calls))])
  const made = operationIds.filter(
    (id) => !setup.gateway.lacks.includes(id) && !isReplaced(setup, id),
  )
  const rows = made.map((id) => {
    return [id, users.flatMap(([name, ids]) => (ids.includes(id) ? name : []))] as const
  })
  return new Map(rows.filter(([, names]) => names.length > 0))
}
