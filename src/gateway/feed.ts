import type { Feed, Notice, Popup, Promotion } from '#contract/feed.ts'
import type { Schema, ValueOf } from '#contract/gateway.ts'
import type { Period } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import {
  address,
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
    content: text(entry.content) ?? '',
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
  const hot = optionalList<Schema<'Announcement'>, Notice>(wire, (entry) => {
    const read = { ...decodeIllustrated(entry, zone), read: true, promotional: true }
    return { ...(notices.find(({ id }) => id === read.id) ?? read), hot: true }
  })
  return [...hot, ...notices.filter(({ id }) => !hot.some((it) => it.id === id))]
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

/** The feed as it was sent, which is the form to cache: `decodeFeed` then checks it again. */
export function fetchFeed(gateway: Gateway): Promise<WireFeed> {
  return gateway.call('announcements', 'GET /wps/relay/MCSFE_getListAnnouncements', {
    query: { types: 'B,PL,PU,PR,H', platform: 'M', merchantCode: gateway.merchantCode },
    large: true,
  })
}

/** `zone` is the brand's, in which a date that names none is read. */
export function decodeFeed(wire: WireFeed, zone: string): Feed {
  const { banners, promotion, promotionCategories, player, popup, hot } = fields(wire)
  // A platform may leave out an empty part, but an answer with no part is not a feed.
  required(banners ?? promotion ?? player ?? popup ?? hot)
  const categories = optionalList(promotionCategories, (category) => {
    const { id, name } = fields(category)
    return { id: required(text(id)), name: required(text(name)) }
  })
  const notices = optionalList(player, (entry) => decodeNotice(entry, zone))
  const feed = {
    banners: optionalList(banners, (entry) => decodeBanner(entry, zone)),
    promotions: optionalList(promotion, (entry) => decodePromotion(entry, zone, categories)),
    notices: withHot(notices, hot, zone),
    popups: optionalList(popup, (entry) => decodePopup(entry, zone)),
  }
  const isLost = (sent: unknown, read: unknown[]) => Object(sent).length > 0 && read.length === 0
  const damaged = isLost(promotion, feed.promotions) || isLost(player, notices)
  return damaged ? { ...feed, damaged } : feed
}

/** Every banner group, promotion, notice and popup, whatever its dates. */
export async function getFeed(gateway: Gateway): Promise<Feed> {
  return decodeFeed(await fetchFeed(gateway), gateway.timeZone)
}

export async function markNoticeRead(gateway: Gateway, announcementId: string): Promise<void> {
  await gateway.call('markAnnouncementRead', 'POST /wps/announcements/read', {
    body: { announcementId, read: true },
    repeatable: true,
  })
}
