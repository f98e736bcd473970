import {
  categoriesOf,
  type Feed,
  type FeedPart,
  feedPage,
  type Popup,
  type Promotion,
} from '#contract/feed.ts'
import type { QueryOf, Schema } from '#contract/gateway.ts'
import type { Announcement, Period } from '#contract/lobby.ts'
import { summaryOf } from '#contract/plain-text.ts'
import { routes } from '#contract/routes.ts'
import type { Catalogue } from '#sandbox/catalogue/catalogue.ts'
import { sandboxFeed } from '#sandbox/content/feed.ts'
import type { Caller, Handlers } from '#sandbox/http/call.ts'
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

/** The caller's feed with their read marks, or a page of it. */
function askedFeed(caller: Caller, query: QueryOf<'announcements'>): Feed {
  const { state, player } = caller
  const parts: FeedPart[] = []
  if (/\bPR\b/.test(query.types)) parts.push('promotions')
  if (/\b(PL|H)\b/.test(query.types)) parts.push('notices')
  const feed = { ...feedFor(caller) }
  if (player && parts.includes('notices')) {
    const marks = 'SELECT notice FROM notices_read WHERE member = ?'
    const read = new Set(state.db.all<{ notice: string }>(marks, player.id).map((it) => it.notice))
    feed.notices = feed.notices.map((it) => (read.has(it.id) ? { ...it, read: true } : it))
  }
  if (!query.pageNo) return feed
  const { pageNo: page, pageSize, announcementId: id } = query
  const filter = { id, category: query.promotionCategoryId, group: query.promotionGroup }
  return feedPage(feed, { parts, page, pageSize, ...filter }, state.now())
}

export const feedHandlers: Handlers = {
  announcements(call) {
    const { state, player, query } = call
    const types = query.types.split(',')
    const asked = <Item>(type: string, items: Item[]) => (types.includes(type) ? items : [])
    const { banners, promotions, notices, popups, paging } = askedFeed(call, query)
    const wanted = query.groupName?.replace('m_promtion', 'm_promotion')
    const inGroup = banners.filter(
      ({ group, link }) => (!wanted || group === wanted) && !leadsToNoGames(state.catalogue, link),
    )
    const body = (item: Announcement) =>
      query.summary ? { content: undefined, summary: summaryOf(item) } : { content: item.content }
    return {
      banners: asked('B', inGroup).map(wireBanner),
      promotion: asked('PR', promotions).map((it) => ({ ...wirePromotion(it), ...body(it) })),
      promotionCategories: asked('PR', paging?.categories ?? categoriesOf(promotions)),
      player: asked('PL', notices).map((notice) => ({
        ...wireAnnouncement(notice),
        ...body(notice),
        read: player && notice.read,
      })),
      popup: asked('PU', popups).map(wirePopup),
      hot: asked('H', notices)
        .filter(({ hot }) => hot)
        .map((notice) => ({ id: notice.id, title: notice.title, ...body(notice) })),
      paging: paging && {
        totalPages: paging.pages,
        unreadCount: player && types.includes('PL') ? paging.unread : undefined,
      },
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
