import type { Feed, Notice, Popup, Promotion } from '#contract/feed.ts'
import type { Schema, ValueOf } from '#contract/gateway.ts'
import type { Period } from '#contract/lobby.ts'
import { excerptOf } from '#contract/plain-text.ts'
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
} from './decode.ts'

function decodePeriod({ startDate, endDate, noExpiry }: Fields<Schema<'Period'>>): Period {
  return { starts: time(startDate), ends: flag(noExpiry) ? undefined : time(endDate) }
}

function decodeBanner(wire: Wire<Schema<'Banner'>>): Feed['banners'][number] {
  const banner = fields(wire)
  const image = required(address(banner.url))
  return {
    id: text(banner.id) ?? image,
    group: required(text(banner.groupName)).replace('m_promtion', 'm_promotion'),
    title: text(banner.title) ?? '',
    image,
    link: text(banner.linkage),
    ...decodePeriod(banner),
    ...(flag(banner.signUpOffer) && { signUp: true }),
  }
}

type Entry = Wire<Schema<'Announcement'>>

function decodeAnnouncement(wire: Entry) {
  const entry = fields(wire)
  return {
    id: required(text(entry.id)),
    title: required(text(entry.title)),
    content: text(entry.content) ?? '',
    ...decodePeriod(entry),
  }
}

function decodeIllustrated(wire: Entry) {
  const { announcementImages, linkage, signUpOffer } = fields(wire)
  const images = optionalList(announcementImages, fields)
  return {
    ...decodeAnnouncement(wire),
    cover: address(images.find(({ sequence }) => integer(sequence) === 1)?.url) ?? '',
    link: text(linkage),
    ...(flag(signUpOffer) && { signUp: true }),
  }
}

function decodeNotice(wire: Entry): Notice {
  const notice = decodeAnnouncement(wire)
  return { ...notice, excerpt: excerptOf(notice.content), read: flag(fields(wire).read) }
}

function decodePromotion(wire: Entry, categories: Promotion['categories']): Promotion {
  const { groupName, promoAnnouncementCategoryIds } = fields(wire)
  const ids = optionalList(promoAnnouncementCategoryIds, text)
  const promotion = decodeIllustrated(wire)
  return {
    ...promotion,
    excerpt: excerptOf(promotion.content),
    group: text(groupName),
    categories: categories.filter(({ id }) => ids.includes(id)),
  }
}

function decodePopup(wire: Entry): Popup {
  const audience = required(oneOf(fields(wire).execution, ['A', 'B'] as const))
  return { ...decodeIllustrated(wire), audience }
}

export type WireFeed = Wire<ValueOf<'announcements'>>

/** The feed as it was sent, which is the form to cache: `decodeFeed` then checks it again. */
export function fetchFeed(gateway: Gateway): Promise<WireFeed> {
  return gateway.call('announcements', 'GET /wps/relay/MCSFE_getListAnnouncements', {
    query: { types: 'B,PL,PU,PR,H', platform: 'M', merchantCode: gateway.merchantCode },
  })
}

export function decodeFeed(wire: WireFeed): Feed {
  const { banners, promotion, promotionCategories, player, popup } = fields(wire)
  // A platform may leave out an empty part, but an answer with no part is not a feed.
  required(banners ?? promotion ?? player ?? popup)
  const categories = optionalList(promotionCategories, (category) => {
    const { id, name } = fields(category)
    return { id: required(text(id)), name: required(text(name)) }
  })
  const feed = {
    banners: optionalList(banners, decodeBanner),
    promotions: optionalList(promotion, (entry) => decodePromotion(entry, categories)),
    notices: optionalList(player, decodeNotice),
    popups: optionalList(popup, decodePopup),
  }
  const isLost = (sent: unknown, read: unknown[]) => Object(sent).length > 0 && read.length === 0
  const damaged = isLost(promotion, feed.promotions) || isLost(player, feed.notices)
  return damaged ? { ...feed, damaged } : feed
}

/** Every banner group, promotion, notice and popup, whatever its dates. */
export async function getFeed(gateway: Gateway): Promise<Feed> {
  return decodeFeed(await fetchFeed(gateway))
}

export async function markNoticeRead(gateway: Gateway, announcementId: string): Promise<void> {
  await gateway.call('markAnnouncementRead', 'POST /wps/announcements/read', {
    body: { announcementId, read: true },
  })
}
