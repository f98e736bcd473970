import type { Schema } from '#contract/gateway.ts'
import type { Announcement, Banner, Period, Promotion } from '#contract/lobby.ts'
import { sandboxFeed } from '#sandbox/content/feed.ts'
import type { Handlers } from '#sandbox/http/call.ts'

function wirePeriod({ starts, ends }: Period): Schema<'Period'> {
  return { startDate: starts, endDate: ends, noExpiry: ends === undefined ? 1 : 0 }
}

function wireBanner({ id, title, group, image, link, ...period }: Banner): Schema<'Banner'> {
  return { id, title, groupName: group, url: image, linkage: link, ...wirePeriod(period) }
}

function wireAnnouncement({ id, title, content, ...period }: Announcement): Schema<'Announcement'> {
  return { id, title, content, ...wirePeriod(period) }
}

function wirePromotion(promotion: Promotion): Schema<'Announcement'> {
  return {
    ...wireAnnouncement(promotion),
    announcementImages: [{ sequence: 1, url: promotion.cover }],
  }
}

export const feedHandlers: Handlers = {
  announcements({ state, merchant, language, query }) {
    const { banners, promotions, notices } = sandboxFeed(state.merchant(merchant), language)
    const types = query.types.split(',')
    const wanted = query.groupName?.replace('m_promtion', 'm_promotion')
    const inGroup = banners.filter(({ group }) => !wanted || group === wanted)
    return {
      banners: types.includes('B') ? inGroup.map(wireBanner) : [],
      promotion: types.includes('PR') ? promotions.map(wirePromotion) : [],
      player: types.includes('PL') ? notices.map(wireAnnouncement) : [],
    }
  },
}
