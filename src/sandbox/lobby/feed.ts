import type { Feed, Popup, Promotion } from '#contract/feed.ts'
import type { Schema } from '#contract/gateway.ts'
import type { Announcement, Period } from '#contract/lobby.ts'
import { routes } from '#contract/routes.ts'
import type { Catalogue } from '#sandbox/catalogue/catalogue.ts'
import { sandboxFeed } from '#sandbox/content/feed.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { feedFor } from '#sandbox/promotions/offered.ts'
import { Refusal } from '#sandbox/refusal.ts'

type Entry = Schema<'Announcement'>

function wirePeriod({ starts, ends }: Period): Schema<'Period'> {
  return { startDate: starts, endDate: ends, noExpiry: ends === undefined ? 1 : 0 }
}

function wireBanner(banner: Feed['banners'][number]): Schema<'Banner'> {
  const { id, title, group, image, link, signUp } = banner
  const shown = { id, title, groupName: group, url: image, linkage: link }
  return { ...shown, signUpOffer: signUp, ...wirePeriod(banner) }
}

function wireAnnouncement({ id, title, content, ...period }: Announcement): Entry {
  return { id, title, content, ...wirePeriod(period) }
}

function wireIllustrated(entry: Promotion | Popup): Entry {
  return {
    ...wireAnnouncement(entry),
    announcementImages: [{ sequence: 1, url: entry.cover }],
    linkage: entry.link,
    signUpOffer: entry.signUp,
  }
}

function wirePromotion(promotion: Promotion): Entry {
  return {
    ...wireIllustrated(promotion),
    groupName: promotion.group,
    promoAnnouncementCategoryIds: promotion.categories.map(({ id }) => id),
  }
}

function wirePopup(popup: Popup): Entry {
  return { ...wireIllustrated(popup), execution: popup.audience }
}

/** A games file may have no games of a type that a banner advertises. */
function leadsToNoGames({ games }: Catalogue, link: string | undefined): boolean {
  const type = Object.values(routes).find(({ path }) => link === `/m/${path}`)?.category
  return !!type && !games.some((game) => game.type === type)
}

export const feedHandlers: Handlers = {
  announcements(call) {
    const { state, player, query } = call
    const { banners, promotions, notices, popups } = feedFor(call)
    const asked = <Item>(type: string, items: Item[]) =>
      query.types.split(',').includes(type) ? items : []
    const wanted = query.groupName?.replace('m_promtion', 'm_promotion')
    const inGroup = banners.filter(
      ({ group, link }) => (!wanted || group === wanted) && !leadsToNoGames(state.catalogue, link),
    )
    const categories = promotions.flatMap(({ categories }) => categories)
    const mark = 'SELECT 1 FROM notices_read WHERE member = ? AND notice = ?'
    return {
      banners: asked('B', inGroup).map(wireBanner),
      promotion: asked('PR', promotions).map(wirePromotion),
      promotionCategories: asked('PR', [...new Map(categories.map((it) => [it.id, it])).values()]),
      player: asked('PL', notices).map((notice) => ({
        ...wireAnnouncement(notice),
        read: player && !!state.db.get(mark, player.id, notice.id),
      })),
      popup: asked('PU', popups).map(wirePopup),
      hot: asked('H', notices)
        .filter(({ hot }) => hot)
        .map(({ id, title, content }) => ({ id, title, content })),
    }
  },

  markAnnouncementRead({ state, merchant, language, member, body: { announcementId } }) {
    const { notices } = sandboxFeed(state.merchant(merchant), language)
    if (!notices.some(({ id }) => id === announcementId)) {
      throw new Refusal('notice.unknown', 'There is no such notice.', { status: 404 })
    }
    state.db.run('INSERT OR IGNORE INTO notices_read VALUES (?, ?)', member().id, announcementId)
    return undefined
  },
}
