import { bannerGroups } from '#contract/banners.ts'
import { changesAround } from '#contract/changes.ts'
import {
  categoriesOf,
  current,
  type Feed,
  type FeedKind,
  type FeedQuery,
  feedParts,
  shownOnHome,
  withoutSignUpOffers,
} from '#contract/feed.ts'
import type { Announcement, Period, Snapshot } from '#contract/lobby.ts'
import type { MarketRules } from '#contract/market.ts'
import { summaryOf } from '#contract/plain-text.ts'
import type { Gateway } from '#gateway/client.ts'
import { GatewayError, isAbsent } from '#gateway/error.ts'
import { getFeed, kindOf } from '#gateway/feed.ts'

export interface TakenFeed {
  feed: Feed
  kind?: FeedKind
}

/** More than the first row of a wide screen, and more than a phone shows. */
const CARDS = 6
/** Of one group. Autoplay takes half a minute over these, by when the rest have come. */
const BANNERS = 6

/** Characters. A feed within this weighs less than a banner's picture, once compressed. */
const SMALL = 100_000

/** Gives nothing for a failure that may be due to how the feed was asked for. */
function unlessInVain(error: unknown): undefined {
  const isInVain = error instanceof GatewayError && /timeout|busy|oversized/.test(error.kind)
  if (isInVain || isAbsent(error)) throw error
}

/**
 * The whole feed, since pages leave out what has yet to begin. A first call learns what kind of
 * platform it is, so that a browser need not find out by being sent everything.
 */
export async function takeFeed(gatewayFor: (part: string) => Gateway): Promise<TakenFeed> {
  const learn = (query: FeedQuery, part: string) =>
    getFeed(gatewayFor(part), query).then(
      (feed) => ({ feed, kind: kindOf(feed, query) }),
      unlessInVain,
    )
  const trial =
    (await learn({ parts: ['banners'], page: 1, pageSize: 1 }, 'feedKind')) ??
    (await learn({ parts: ['banners'] }, 'feedParts'))
  if (trial?.kind === 'whole') return trial
  const summaries = trial?.kind === 'paged' || undefined
  const feed = await getFeed(gatewayFor('feed'), { parts: feedParts, summaries })
  // If this is the only call that works, it is the one that browsers must make.
  return { feed, kind: trial?.kind ?? 'whole' }
}

const titled = <Item extends Announcement>(item: Item) => ({
  ...item,
  content: '',
  excerpt: undefined,
})

const summarised = <Item extends Announcement>(item: Item) => ({
  ...titled(item),
  excerpt: summaryOf(item),
})

/** Pages are public, so they hold only what a guest may be shown at `time`, on their first screen. */
export function feedSnapshot(
  { feed, kind }: TakenFeed,
  { signUpOffers }: MarketRules,
  time: number,
): Snapshot {
  const { banners, promotions, notices: all } = signUpOffers ? feed : withoutSignUpOffers(feed)
  // The ticker also shows to a player on a break, before any script can sift it.
  const notices = all.filter(({ promotional }) => !promotional)
  const times = [...banners, ...promotions, ...notices].flatMap(({ starts, ends, undated }) =>
    undated ? [] : [starts, ends && ends + 1],
  )
  const valid = <Item extends Period>(items: Item[]) =>
    current(items, time).filter(({ undated }) => !undated)
  const offered = valid(promotions)
  const groups = Map.groupBy(valid(banners), ({ group }) => `banners:${group}`)
  const isSmall = kind !== 'paged' && JSON.stringify(feed).length <= SMALL
  // Where banners come only with a large feed, the rest would come late.
  const most = kind === 'whole' && !isSmall ? Infinity : BANNERS
  return {
    // Written even when empty, or a page would hold a banner's room open and then jump.
    ...Object.fromEntries(bannerGroups.map((group) => [`banners:${group}`, []])),
    ...Object.fromEntries([...groups].map(([key, group]) => [key, group.slice(0, most)])),
    promotions: offered.slice(0, CARDS).map(summarised),
    events: offered
      .filter(({ group }) => group === 'm_event')
      .slice(0, CARDS)
      .map(summarised),
    promotionStrip: offered.slice(0, shownOnHome.promotions).map(titled),
    promotionCategories: categoriesOf(offered),
    notices: valid(notices).slice(0, shownOnHome.notices).map(titled),
    feedKind: kind,
    ...(isSmall && { smallFeed: true }),
    changes: changesAround(time, times),
  }
}
