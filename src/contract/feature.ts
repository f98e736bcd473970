// What a feature's `feature.ts` may export. Node reads those files, so they import only types.
import type { Flag } from './flags.ts'
import type { OperationId } from './gateway.ts'
import type { SaferTool } from './market.ts'
import type { MessageArea, MessageKey } from './messages.ts'
import type { Layout, Width } from './page.ts'
import type { Route } from './routes.ts'

/** Each feature.ts adds its own type here, so no list of features is kept by hand. */
// biome-ignore lint/suspicious/noEmptyInterface: the features fill it
export interface Features {}

/** The names that all features together give under one of their exports. */
export type NamesOf<Part extends string> = {
  [Name in keyof Features]: Features[Name] extends Record<Part, infer Table> ? keyof Table : never
}[keyof Features]

/** A place on a screen where any feature can add a section. */
export type Slot = 'homeTop' | 'homeEnd' | 'menuButton' | 'vendorList' | 'game'

/** A setting that is on or off for a brand, and that rests on gateway calls. */
export type Switch =
  Flag | SaferTool | 'freePlay' | 'cancelWithdrawals' | 'identityBeforeDeposit' | 'encryption'

/** The gateway calls that a route or section makes. A feature's `site` has those of every page. */
export interface Calls {
  /** A brand that lacks one of these does not get it. Of an inner list, any one will do. */
  needs?: (OperationId | OperationId[])[]
  /** It works without these. Its views ask `supports()` before they offer one. */
  uses?: OperationId[]
  /** Made only while a switch is on. A brand that lacks one of them has that switch off. */
  usesIf?: Partial<Record<Switch, OperationId[]>>
}

/** Whether a platform without the calls in `lacks` has all that something needs. */
export const isServed = ({ needs = [] }: Calls, lacks: OperationId[]) =>
  needs.every((need) => [need].flat().some((id) => !lacks.includes(id)))

/** A route with all that the build needs of it. The browser gets only the fields of `Route`. */
export interface RouteSpec extends Route, Calls {
  /** The `.astro` file in the feature's folder that shows it, without the ending. */
  screen: string
  /** It has no path, but a page for each of a brand's slugs. */
  bySlug?: true
  title?: MessageKey
  /** `inner` when absent. */
  layout?: Layout
  /** How much of a wide window its content takes. When absent, its layout decides. */
  width?: Width
  /** Where the back button leads if the visit began on this page. Home when absent. */
  back?: string
  /** The messages that its scripts use, beyond those that every page has. */
  messages?: MessageArea[]
  /** The slots that the screen shows. */
  slots?: Slot[]
  /** For search results, where another route has the same `title`. */
  seoTitle?: MessageKey
  /** For search results. It is given `title` and the brand's `name`. */
  description?: MessageKey
  /** False keeps it from search engines, as for a form or one page for many `?id=` addresses. */
  indexed?: false
  /** The service worker keeps it for use without a network. */
  offline?: true
  /** Lets a brand replace it with its platform's page. The text describes it in the reference. */
  handoff?: string
  smoke?: {
    /** Who visits it, if `access` does not say. */
    as?: 'member'
    /** Where a plain visit may end up, when the screen needs something that the visit lacks. */
    leadsTo?: string
  }
}

export type MenuPlace =
  | 'tabs'
  | `side.${'money' | 'banner' | 'games' | 'offers' | 'news' | 'more'}`
  | `member.${'records' | 'offers' | 'news' | 'account' | 'more'}`
  | 'settings.account'

export interface MenuEntry {
  label: MessageKey
  /** The name of one of Lucide's icons. */
  icon: string
  /** Each menu that shows it, with its rank there: the lowest comes first. A brand can list any. */
  places: Partial<Record<MenuPlace, number>>
  /** For a route that stays open during a break, though no tab or menu may then lead to it. */
  invites?: Route['invites']
  /** Hides the entry in place of the route's own flag. */
  flag?: Flag
  /** A guest sees it whenever the brand has the screen, whatever the flag says. */
  openToGuests?: true
  /** Who sees it. When absent, everyone does, and a tap tells those who may not enter. */
  roles?: ('guest' | 'trial' | 'member' | 'agent')[]
  /** Shown only outside the installed app, with a live chat or `contacts`, or with a password. */
  needs?: 'browser' | 'liveChat' | 'password'
  /** It shows the `unreadCount` that the feature's `unread.ts` exports. */
  unread?: true
}

export interface Section extends Calls {
  /** The `.astro` file in the feature's folder that shows it, without the ending. */
  view: string
  /** Where it always shows. A section has this or a `schema`. */
  slot?: Slot
  /** The JSON Schema of its settings. With one, a brand may list it on home, a page or a slot. */
  schema?: {
    'x-label': string
    'x-help'?: string
    description: string
    required?: string[]
    properties?: Record<string, object>
  }
  /** The messages that its scripts use, beyond those that every page has. */
  messages?: MessageArea[]
  /** Below the first screen, it joins the page after the first paint. Not for a brand's own text. */
  deferred?: true
}

export type RouteSpecs = Record<string, RouteSpec>

/** By the name of the route or overlay that each opens. */
export type MenuEntries = Record<string, MenuEntry>

export type Sections = Record<string, Section>

/** Sheets that any page can open by name. Each function fetches the view. */
export type Overlays = Record<string, () => Promise<unknown>>
