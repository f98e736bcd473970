// An item is a page, or an object in any list: a banner, a section, a tab, a link.
import type { BrandFile } from '#contract/brand-file.generated.ts'
import type { Schedule } from '#contract/content.ts'
import { legalSlugs } from '#contract/legal.ts'
import { type RouteName, routes } from '#contract/routes.ts'
import type { Draft } from '#generator/config/draft.ts'
import { resolveTimeZone } from '#generator/config/resolve/region.ts'
import type { Path } from '#generator/config/tree.ts'
import { slugBehind, type Target, targetOf } from './links.ts'
import { readMoment } from './moment.ts'

interface Written extends Pick<Schedule, 'audience' | 'offer'> {
  from?: string
  until?: string
  preload?: boolean
  signUpOffer?: boolean
  [key: string]: unknown
}

/** `from` to `until`, with infinities for open ends. */
interface Dates {
  from: number
  until: number
}

export interface Item extends Dates, Pick<Schedule, 'audience' | 'offer'> {
  path: Path
  written: Written
  /** Its own dates. The item's are narrowed to those of the page that it leads to. */
  own: Dates
  /** The page or section that it is in. */
  parent?: Item
  /** What its link or route names on this site. */
  target?: Omit<Target, 'rest'>
  /** The brand's own page that it leads to. */
  page?: Item
}

export const isLegal = ([key, slug, deeper]: Path) =>
  key === 'pages' && deeper === undefined && legalSlugs.some((legal) => legal === slug)

const isObject = (value: unknown): value is Written => typeof value === 'object' && value !== null

/** The sections that show a brand's own words or pictures. */
const ownSections = ['component', 'faq', 'links', 'markdown', 'picture', 'register']

/** These lead to play. The footer's slot would put them under the notice of a break. */
const gameSections = ['categories', 'games', 'hot', 'providers', 'recent', 'rows', 'tiles']

/** A build cannot tell an offer from information, so whatever could be one counts as one. */
function isOfferByDefault({ path, written, parent, target }: Item): boolean {
  const [key] = path
  if (key === 'banners') return true
  if (key === 'navigation') return !target && /^https:/i.test(String(written.link))
  // What is in a page or a section goes with it.
  if (parent) return false
  if (key === 'pages') return !isLegal(path)
  const { type, title } = written
  if (key === 'slots' && path[1] === 'footerTop' && gameSections.includes(String(type))) return true
  return ownSections.includes(String(type)) || title !== undefined
}

/** The screens of one promotion and of events stay open during a break, to say why they are empty. */
const isInviting = (route: RouteName) =>
  !!routes[route].invites || route === 'promotion' || route === 'event'

function targetIn({ link, route }: Written, { pages = {} }: BrandFile, siteUrl?: string) {
  if (typeof link === 'string') return targetOf(link, siteUrl)
  if (typeof route !== 'string') return undefined
  if (Object.hasOwn(pages, route)) return { route: 'page' as const, slug: route }
  return Object.hasOwn(routes, route) ? { route: route as RouteName } : undefined
}

/** Every item in `content`, which has its shorthands written out. A parent precedes what it holds. */
export function itemsIn(content: BrandFile, { config, market }: Draft): Item[] {
  const timeZone = resolveTimeZone(config, market)
  const items: Item[] = []

  function add(written: Written, path: Path, parent?: Item): Item {
    const timeOf = (edge: 'from' | 'until', open: number) => {
      const time = written[edge] && readMoment(written[edge], timeZone, edge)
      return typeof time === 'number' ? time : open
    }
    const own = { from: timeOf('from', -Infinity), until: timeOf('until', Infinity) }
    const target = targetIn(written, content, config.siteUrl)
    const item: Item = { path, written, own, parent, target, ...own, audience: written.audience }
    item.offer = written.signUpOffer || (written.offer ?? isOfferByDefault(item))
    items.push(item)
    return item
  }

  function visit(value: unknown, path: Path, parent?: Item): void {
    if (!isObject(value)) return
    const isItem = typeof path.at(-1) === 'number' || (path[0] === 'pages' && path.length === 2)
    const holder = isItem ? add(value, path, parent) : parent
    for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      // A component's props are the operator's own data.
      if (!(isItem && key === 'props')) visit(inner, [...path, key], holder)
    }
  }
  visit(content, [])

  const pages = items.filter(({ path }) => path[0] === 'pages' && path.length === 2)
  const bySlug = new Map(pages.map((page) => [page.path[1], page]))
  for (const item of items) {
    const { target, written } = item
    if (target && written.link && isInviting(target.route)) item.offer ||= true
    const { link } = written
    const slug = typeof link === 'string' ? slugBehind(link, config.siteUrl) : target?.slug
    const page = bySlug.get(slug)
    if (!page) continue
    item.page = page
    item.from = Math.max(item.from, page.own.from)
    item.until = Math.min(item.until, page.own.until)
    // A link that goes through login is for those who cannot open the page yet.
    if (slug === target?.slug) item.audience ??= page.audience
    item.offer ||= !!page.offer
  }
  return items
}

/** When an item is seen, given what it is in. */
export function datesShown({ from, until, parent }: Item): Dates {
  const around = parent ? datesShown(parent) : { from, until }
  return { from: Math.max(from, around.from), until: Math.min(until, around.until) }
}
