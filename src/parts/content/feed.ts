/**
 * Reads the feed in the smallest pieces that the platform can give. Where that is a whole part or
 * the whole feed, the answer is held, and pages are cut from it here.
 */
import {
  type Feed,
  type FeedKind,
  type FeedPart,
  type FeedQuery,
  feedPage,
  feedParts,
} from '#contract/feed.ts'
import { gateway } from '#core/connection.ts'
import { now } from '#core/now.ts'
import { brand, page } from '#core/page.ts'
import { loaded, resource } from '#core/resource.ts'
import { GatewayError, isBadRequest } from '#gateway/error.ts'
import { decodeFeed, fetchFeed, hasNoPart, kindOf } from '#gateway/feed.ts'
import { cachedFeed, cachedFor, cachedKind, cacheFeed, reader } from './feed-cache.ts'

export interface Ask extends Omit<FeedQuery, 'parts'> {
  part: FeedPart
  /** It wants only the first few, and the screen is of use without them. */
  isGlance?: boolean
}

/** Twice what the ticker shows, since the site may have to hide some. */
const firstFew = { pageSize: 10, summaries: true }

export const glance = { ...firstFew, isGlance: true }

const HELD_FOR = 15 * 60_000
/** How old banners may be before they alone are worth a large feed. */
const BANNERS_FOR = 60 * 60_000
/** Milliseconds that a loaded page has to itself before a download which may be megabytes. */
const HEAD_START = 1500

let learned: FeedKind | undefined

/** An answer in this tab outranks what the build saw. */
export function feedKind(): FeedKind {
  const { feedKind, previewAt } = page().site
  learned ??= cachedKind()
  const kind = learned ?? feedKind ?? 'paged'
  // Pages leave out what has not begun, which is what a preview is for.
  return previewAt && kind === 'paged' ? 'parts' : kind
}

/** Banners share the cost of a whole feed that something else has needed. */
function shareBanners(answer: Feed): void {
  if (feedKind() === 'whole') feed({ part: 'banners', ...glance }).set(answer)
}

const held = resource(
  async (parts: readonly FeedPart[]) => {
    const asker = reader()
    const wire = await fetchFeed(gateway(), { parts })
    const answer = decodeFeed(wire, brand().timeZone, { parts })
    if (asker !== reader()) return answer
    cacheFeed(learned, wire, parts)
    shareBanners(answer)
    return answer
  },
  {
    session: 'optional',
    get freshFor() {
      return page().site.smallFeed ? undefined : HELD_FOR
    },
  },
)

const heldFor = (part: FeedPart) => held(feedKind() === 'parts' ? [part] : feedParts)

/** `null` if the platform does not give pages after all. What it gave instead is then held. */
async function fetchPage(query: FeedQuery): Promise<Feed | null> {
  const asker = reader()
  const wire = await fetchFeed(gateway(), { page: 1, ...query }).catch((error: unknown) => {
    if (learned || !isBadRequest(error)) throw error
  })
  // Neither a refusal nor an empty answer says what the platform has.
  if (wire === undefined || (!learned && hasNoPart(wire))) return null
  const answer = decodeFeed(wire, brand().timeZone)
  learned = kindOf(answer, query)
  if (asker !== reader()) return answer
  cacheFeed(learned, wire, query.parts)
  if (answer.paging) return answer
  for (const part of query.parts) heldFor(part).set(answer)
  shareBanners(answer)
  return null
}

let trial: Promise<unknown> | undefined

/** Until the platform has given a page, calls go one at a time: each might bring the whole feed. */
async function tryPage(query: FeedQuery): Promise<Feed | null> {
  while (trial) await trial
  if (feedKind() !== 'paged') return null
  const answer = fetchPage(query)
  const end = () => (trial = undefined)
  if (!learned) trial = answer.then(end, end)
  return answer
}

let next: { query: FeedQuery; answer: Promise<Feed | null> } | undefined

/** Banners are never paged, so they share a call with a list that is asked for at the same time. */
function askPage({ part, ...rest }: Ask): Promise<Feed | null> {
  if (next && `${next.query.parts}` === 'banners') {
    next.query = { ...rest, parts: ['banners', part] }
    return next.answer
  }
  const call = {
    query: { ...rest, parts: [part] } as FeedQuery,
    answer: Promise.resolve().then((): Promise<Feed | null> => {
      next = undefined
      return tryPage(call.query)
    }),
  }
  next = call
  return call.answer
}

/** One call for all the sections of home, or of a brand's own page. */
const front = resource(() => tryPage({ parts: feedParts, ...firstFew }), { session: 'optional' })

/** Fails if the player has moved on meanwhile, so that the next screen does not pay for this one. */
async function giveWay(): Promise<void> {
  const { route, site } = page()
  if (site.smallFeed) return
  if (document.readyState === 'interactive') {
    await new Promise((resolve) => addEventListener('load', resolve, { once: true }))
  }
  await new Promise((resolve) => setTimeout(resolve, HEAD_START))
  if (page().route !== route) throw new Error('The screen that asked for the feed has gone.')
}

function cut(whole: Feed, ask: Ask): Feed {
  const time = Math.max(now(), page().site.previewAt ?? 0)
  return feedPage(whole, { ...ask, parts: [ask.part] }, time)
}

/** A page of one part, from any kind of platform. */
export async function readFeed(ask: Ask): Promise<Feed> {
  const { part, isGlance } = ask
  const isFront = isGlance && ['home', 'page'].includes(page().route)
  const paged = feedKind() === 'paged' && (await (isFront ? loaded(front()) : askPage(ask)))
  if (!paged && isGlance && part !== 'banners' && !heldFor(part).$state.get().data) await giveWay()
  const answer = paged || (await loaded(heldFor(part)))
  if (answer.damaged && (part === 'notices' || part === 'promotions') && !answer[part].length) {
    for (const source of [held, front]) source.expire()
    throw new GatewayError('malformed')
  }
  return paged || cut(answer, ask)
}

/** Has the next count of unread notices leave this one out, with no new copy of a held feed. */
export function noteRead(id: string): void {
  const { data } = heldFor('notices').$state.get()
  for (const notice of data?.notices ?? []) notice.read ||= notice.id === id
  front.expire()
}

async function load(ask: Ask | null): Promise<Feed | null> {
  if (!ask) return null
  const { $state } = feed(ask)
  const kept = ask.isGlance && cachedFeed(ask.part)
  const { site, route } = page()
  if (kept && !$state.get().data) $state.set({ data: cut(kept, ask), busy: true })
  if (ask.part === 'banners' && feedKind() === 'whole' && site.feedKind && !site.smallFeed) {
    const known = heldFor('banners').$state.get().data ?? (kept || null)
    // The download would hold up the form's own calls.
    if (route === 'register' || (known && cachedFor() < BANNERS_FOR)) return known
    await giveWay()
  }
  return readFeed(ask)
}

/** `null` leaves a view with what was built in. After a reload, the tab's last copy shows at once. */
export const feed = resource<Feed | null, Ask | null>(load, { session: 'optional' })
