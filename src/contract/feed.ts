import type { Announcement, Banner, Period } from './lobby.ts'

interface Marketing {
  /** An inducement to register, which some markets bar. */
  signUp?: boolean
}

export interface Notice extends Announcement, Marketing {
  /** Stands for the content in a built page or a list, which leave that out. See `summaryOf`. */
  excerpt?: string
  /** It means something only for a member. */
  read: boolean
  /** The feed's `hot` part lists it. */
  hot?: boolean
  /** Only that part lists it, so it may be an advert. */
  promotional?: boolean
}

export interface PromotionCategory {
  id: string
  name: string
}

export interface Promotion extends Announcement, Marketing {
  /** Stands for the content in a built page or a list, which leave that out. See `summaryOf`. */
  excerpt?: string
  cover: string
  /** `m_event` also puts it on the event page. */
  group?: string
  categories: PromotionCategory[]
  /** As the gateway gave it: check it before use. */
  link?: string
}

/** `A` is for players who are signed in, `B` for guests. */
export type Audience = 'A' | 'B'

export interface Popup extends Announcement, Marketing {
  audience: Audience
  cover: string
  /** As the gateway gave it: check it before use. */
  link?: string
}

export interface Feed {
  banners: (Banner & Marketing)[]
  promotions: Promotion[]
  notices: Notice[]
  popups: Popup[]
  /** A part came with entries and none could be read, so an empty part may not really be empty. */
  damaged?: boolean
  /** Present when the promotions and notices are one page of each. It speaks of all the pages. */
  paging?: { pages: number; unread?: number; categories: PromotionCategory[] }
}

export const feedParts = ['banners', 'notices', 'popups', 'promotions'] as const

export type FeedPart = (typeof feedParts)[number]

export const noFeed: Feed = { banners: [], notices: [], popups: [], promotions: [] }

/** The least that a platform can send: a page, a whole part, or the whole feed whatever is asked. */
export type FeedKind = 'paged' | 'parts' | 'whole'

export interface FeedQuery {
  parts: readonly FeedPart[]
  page?: number
  pageSize?: number
  /** The content of promotions and notices is not needed. */
  summaries?: boolean
  id?: string
  /** These two choose among promotions. */
  category?: string
  group?: string
}

/** How many notices the ticker shows, and how many promotions the strip. */
export const shownOnHome = { notices: 5, promotions: 3 }

/** What has begun and not yet ended at `time`. */
export function current<Item extends Period>(items: Item[], time: number): Item[] {
  return items.filter(({ starts = time, ends = time }) => starts <= time && time <= ends)
}

export function categoriesOf(promotions: Promotion[]): PromotionCategory[] {
  const all = promotions.flatMap(({ categories }) => categories)
  return [...new Map(all.map((category) => [category.id, category])).values()]
}

/** What a platform that pages its feed answers at `time`. */
export function feedPage(feed: Feed, query: FeedQuery, time: number): Feed {
  const { parts, page = 1, pageSize = 20, id, category, group } = query
  const offered = parts.includes('promotions') ? current(feed.promotions, time) : []
  const posted = parts.includes('notices') ? current(feed.notices, time) : []
  const notices = posted.filter((it) => !id || it.id === id)
  const promotions = offered.filter(
    (it) =>
      (!id || it.id === id) &&
      (!group || it.group === group) &&
      (!category || it.categories.some(({ id }) => id === category)),
  )
  const cut = <Item>(items: Item[]) => items.slice((page - 1) * pageSize, page * pageSize)
  return {
    ...feed,
    notices: cut(notices),
    promotions: cut(promotions),
    paging: {
      pages: Math.ceil(Math.max(notices.length, promotions.length) / pageSize),
      unread: posted.filter(({ read }) => !read).length,
      categories: categoriesOf(offered),
    },
  }
}

export function isSignUpOffer(item: object): boolean {
  return 'signUp' in item && item.signUp === true
}

export function withoutSignUpOffers(feed: Feed): Feed {
  const allowed = (item: Marketing) => !isSignUpOffer(item)
  return {
    ...feed,
    banners: feed.banners.filter(allowed),
    promotions: feed.promotions.filter(allowed),
    popups: feed.popups.filter(allowed),
  }
}

/** What an excluded player gets. Every banner invites play, so none is kept. */
export function withoutMarketing({ notices }: Feed): Feed {
  return { ...noFeed, notices: notices.filter((it) => !it.promotional) }
}
