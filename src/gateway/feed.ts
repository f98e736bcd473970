import {
  type Feed,
  type FeedKind,
  type FeedQuery,
  feedParts,
  type Notice,
  type Popup,
  type Promotion,
} from '#contract/feed.ts'
import type { Schema, ValueOf } from '#contract/gateway.ts'
import type { Period } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import {
  address,
  count,
  decodeBody,
  type Fields,
  fields,
  flag,
  integer,
  oneOf,
  optionalList,
  required,
  text,
  time,
  type Wire,
  yesOrNo,
} from './decode.ts'
import { GatewayError } from './error.ts'

function decodePeriod(wire: Fields<Schema<'Period'>>, zone: string): Period {
  const { startDate, endDate } = wire
  const isEndless = yesOrNo(wire.noExpiry) ?? !endDate
  const starts = time(startDate, zone)
  const ends = isEndless ? undefined : time(endDate, zone, '23:59:59')
  return {
    starts,
    ends,
    ...((!(isEndless || ends) || (startDate && !starts)) && { undated: true }),
  }
}

function decodeBanner(wire: Wire<Schema<'Banner'>>, zone: string): Feed['banners'][number] {
  const banner = fields(wire)
  const image = required(address(banner.url))
  return {
    id: text(banner.id) ?? image,
    group: required(text(banner.groupName)).replace('m_promtion', 'm_promotion'),
    title: text(banner.title) ?? '',
    image,
    link: text(banner.linkage),
    ...decodePeriod(banner, zone),
    ...(flag(banner.signUpOffer) && { signUp: true }),
  }
}

type Entry = Wire<Schema<'Announcement'>>

function decodeAnnouncement(wire: Entry, zone: string) {
  const entry = fields(wire)
  return {
    id: required(text(entry.id)),
    title: required(text(entry.title)),
    ...decodeBody(entry),
    ...decodePeriod(entry, zone),
  }
}

function decodeIllustrated(wire: Entry, zone: string) {
  const { announcementImages, linkage, signUpOffer } = fields(wire)
  const images = optionalList(announcementImages, fields)
  return {
    ...decodeAnnouncement(wire, zone),
    cover: address(images.find(({ sequence }) => integer(sequence) === 1)?.url) ?? '',
    link: text(linkage),
    ...(flag(signUpOffer) && { signUp: true }),
  }
}

function decodeNotice(wire: Entry, zone: string): Notice {
  return { ...decodeAnnouncement(wire, zone), read: flag(fields(wire).read) }
}

/** Hot announcements lead the notices. One that is not also a notice has no read mark to clear. */
function withHot(
  notices: Notice[],
  wire: Wire<Schema<'Announcement'>[] | undefined>,
  zone: string,
) {
  // A platform may keep something else under this name.
  if (!Array.isArray(wire)) return notices
  const others = new Map(notices.map((notice) => [notice.id, notice]))
  const hot = optionalList<Schema<'Announcement'>, Notice>(wire, (entry) => {
    const read = { ...decodeIllustrated(entry, zone), read: true, promotional: true }
    return { ...(others.get(read.id) ?? read), hot: true }
  })
  for (const { id } of hot) others.delete(id)
  return [...hot, ...others.values()]
}

function decodePromotion(
  wire: Entry,
  zone: string,
  categories: Promotion['categories'],
): Promotion {
  const { groupName, promoAnnouncementCategoryIds } = fields(wire)
  const ids = optionalList(promoAnnouncementCategoryIds, text)
  return {
    ...decodeIllustrated(wire, zone),
    group: text(groupName),
    categories: categories.filter(({ id }) => ids.includes(id)),
  }
}

function decodePopup(wire: Entry, zone: string): Popup {
  const audience = required(oneOf(fields(wire).execution, ['A', 'B'] as const))
  return { ...decodeIllustrated(wire, zone), audience }
}

export type WireFeed = Wire<ValueOf<'announcements'>>

const types = { B: 'banners', PL: 'notices', PU: 'popups', PR: 'promotions', H: 'notices' } as const

const everything: FeedQuery = { parts: feedParts }

/** The feed as it was sent, which is the form to cache: `decodeFeed` then checks it again. */
export function fetchFeed(gateway: Gateway, query = everything): Promise<WireFeed> {
  const asked = Object.entries(types).filter(([, part]) => query.parts.includes(part))
  return gateway.call('announcements', 'GET /wps/relay/MCSFE_getListAnnouncements', {
    query: {
      types: asked.map(([type]) => type).join(),
      platform: 'M',
      merchantCode: gateway.merchantCode,
      pageNo: query.page,
      pageSize: query.pageSize,
      summary: query.summaries,
      announcementId: query.id,
      promotionCategoryId: query.category,
      promotionGroup: query.group,
    },
    large: true,
  })
}

/** A platform may leave out an empty part, but a whole feed with no part is not a feed. */
export function hasNoPart(wire: WireFeed): boolean {
  const { banners, promotion, player, popup, hot, paging } = fields(wire)
  return (banners ?? promotion ?? player ?? popup ?? hot ?? paging ?? null) === null
}

/** `zone` is the brand's, in which a date that names none is read. */
export function decodeFeed(wire: WireFeed, zone: string, { parts } = everything): Feed {
  const { banners, promotion, promotionCategories, player, popup, hot, paging } = fields(wire)
  if (parts.length === feedParts.length && hasNoPart(wire)) throw new GatewayError('malformed')
  const categories = optionalList(promotionCategories, (category) => {
    const { id, name } = fields(category)
    return { id: required(text(id)), name: required(text(name)) }
  })
  const notices = optionalList(player, (entry) => decodeNotice(entry, zone))
  const feed: Feed = {
    banners: optionalList(banners, (entry) => decodeBanner(entry, zone)),
    promotions: optionalList(promotion, (entry) => decodePromotion(entry, zone, categories)),
    notices: withHot(notices, hot, zone),
    popups: optionalList(popup, (entry) => decodePopup(entry, zone)),
  }
  if (paging) {
    const { totalPages, unreadCount } = fields(paging)
    feed.paging = { pages: required(count(totalPages)), unread: count(unreadCount), categories }
  }
  const isLost = (sent: unknown, read: unknown[]) => Object(sent).length > 0 && read.length === 0
  const damaged = isLost(promotion, feed.promotions) || isLost(player, notices)
  return damaged ? { ...feed, damaged } : feed
}

/** By default every banner group, promotion, notice and popup, whatever its dates. */
export async function getFeed(gateway: Gateway, query = everything): Promise<Feed> {
  return decodeFeed(await fetchFeed(gateway, query), gateway.timeZone, query)
}

/** What the answer to a request for a page shows of the platform. In doubt, it is the more costly kind. */
export function kindOf(answer: Feed, { parts }: FeedQuery): FeedKind {
  if (answer.paging) return 'paged'
  const others = feedParts.filter((part) => !parts.includes(part))
  return others.length && others.every((part) => !answer[part].length) ? 'parts' : 'whole'
}

export async function markNoticeRead(gateway: Gateway, announcementId: string): Promise<void> {
  await gateway.call('markAnnouncementRead', 'POST /wps/announcements/read', {
    body: { announcementId, read: true },
    repeatable: true,
  })
}
