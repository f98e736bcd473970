import { type Entry, entries, menus } from 'virtual:menu'
import type { MenuPlace, NamesOf } from '#contract/feature.ts'
import type { Flag } from '#contract/flags.ts'
import { hasRoute, type Route, type RouteName, routes } from '#contract/routes.ts'
import { isOn } from '#core/feature-flags.ts'
import { brand } from '#core/page.ts'
import type { Role } from '#core/session.ts'

/** All that decides which entries someone sees. */
export interface Viewer {
  role: Role
  switchedOff: Flag[]
  excluded: boolean
  /** The gateway will not say whether the player is on a break. */
  unsure?: boolean
  installed: boolean
  /** The gateway has a live chat, or the brand has `contacts`. */
  liveChat: boolean
  /** Absent unless the gateway tells. */
  hasPassword?: boolean
}

export type EntryName = NamesOf<'menu'>

/** An entry that is no route opens the overlay of its name. */
export const isRoute = (name: string): name is RouteName => Object.hasOwn(routes, name)

export const withholds = ({ excluded, unsure }: Viewer, invites: Route['invites']) =>
  invites && (excluded || (invites === 'offer' && unsure))

export function isShown(name: string, entry: Partial<Entry>, viewer: Viewer): boolean {
  const { roles, needs, openToGuests, flag: own } = entry
  const has = {
    browser: !viewer.installed,
    liveChat: viewer.liveChat,
    password: viewer.hasPassword ?? true,
  }
  if ((roles && !roles.includes(viewer.role)) || (needs && !has[needs])) return false
  if (!isRoute(name)) return true
  if (withholds(viewer, routes[name].invites) || !hasRoute(brand(), name)) return false
  if (openToGuests && viewer.role === 'guest') return true
  const flag = own ?? routes[name].flag
  return !flag || isOn(flag, viewer.switchedOff)
}

/** An entry's `data-for`, by which styles hide it before the player's break status is known. */
export function audienceOf(name: RouteName): 'marketing' | undefined {
  return routes[name].invites === 'offer' ? 'marketing' : undefined
}

/** An entry that needs an account stays for guests and trial players: tapping it tells them so. */
export function shownIn(place: MenuPlace, viewer: Viewer): EntryName[] {
  return menus[place]?.filter((name) => isShown(name, entries[name], viewer)) ?? []
}
