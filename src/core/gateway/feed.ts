import type { Schema } from '#contract/gateway.ts'
import type { Announcement, Banner, Feed, Period, Promotion } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import {
  address,
  type Fields,
  fields,
  flag,
  integer,
  optionalList,
  required,
  text,
  time,
  type Wire,
} from './decode.ts'

function decodePeriod({ startDate, endDate, noExpiry }: Fields<Schema<'Period'>>): Period {
  return { starts: time(startDate), ends: flag(noExpiry) ? undefined : time(endDate) }
}

function decodeBanner(wire: Wire<Schema<'Banner'>>): Banner {
  const banner = fields(wire)
  const image = required(address(banner.url))
  return {
    id: text(banner.id) ?? image,
    group: required(text(banner.groupName)).replace('m_promtion', 'm_promotion'),
    title: text(banner.title) ?? '',
    image,
    link: text(banner.linkage),
    ...decodePeriod(banner),
  }
}

function decodeAnnouncement(wire: Wire<Schema<'Announcement'>>): Announcement {
  const entry = fields(wire)
  return {
    id: required(text(entry.id)),
    title: required(text(entry.title)),
    content: text(entry.content) ?? '',
    ...decodePeriod(entry),
  }
}

function decodePromotion(wire: Wire<Schema<'Announcement'>>): Promotion {
  const images = optionalList(fields(wire).announcementImages, fields)
  const cover = images.find(({ sequence }) => integer(sequence) === 1)
  return { ...decodeAnnouncement(wire), cover: address(cover?.url) ?? '' }
}

/** Every banner group, promotion and notice, whatever its dates. */
export async function getFeed(gateway: Gateway): Promise<Feed> {
  const { banners, promotion, player } = fields(
    await gateway.call('announcements', 'GET /wps/relay/MCSFE_getListAnnouncements', {
      query: { types: 'B,PL,PU,PR,H', platform: 'M', merchantCode: gateway.merchantCode },
    }),
  )
  // A platform may leave out an empty part, but an answer with no part is not a feed.
  required(banners ?? promotion ?? player)
  return {
    banners: optionalList(banners, decodeBanner),
    promotions: optionalList(promotion, decodePromotion),
    notices: optionalList(player, decodeAnnouncement),
  }
}
