import type { MenuEntries, RouteSpec, RouteSpecs, Sections } from '#contract/feature.ts'
import { outcomeAreas, stopAreas } from '#contract/messages.ts'

/** The list and a single promotion are one screen, under two addresses. */
const screen = {
  screen: 'promotions',
  title: 'shell.promotions',
  offline: true,
  messages: ['club.nothing', 'lobby.banners', 'promotions', ...outcomeAreas, ...stopAreas],
  needs: ['announcements'],
  uses: ['promotionList', 'joinPromotion', 'claimPromotion', 'settleOperation'],
} satisfies Partial<RouteSpec>

export const routes = {
  promotions: {
    ...screen,
    path: 'activity',
    width: 'full',
    invites: 'offer',
    description: 'seo.promotions',
  },
  promotion: { ...screen, path: 'activityDetail', indexed: false },
  applyReward: {
    path: 'applyReward',
    screen: 'apply',
    title: 'promotions.apply',
    layout: 'form',
    indexed: false,
    smoke: { leadsTo: 'promotions' },
    messages: ['cashier', 'club.nothing', 'form', 'promotions', ...stopAreas],
    needs: ['announcements', 'promotionList', 'applyForReward'],
  },
  event: {
    path: 'event',
    screen: 'event',
    title: 'promotions.events',
    description: 'seo.latest',
    width: 'full',
    messages: ['club.nothing', 'lobby.banners', 'promotions', ...stopAreas],
    needs: ['announcements'],
  },
} satisfies RouteSpecs

export const menu = {
  promotions: { label: 'shell.promotions', icon: 'gift', places: { tabs: 20, 'side.offers': 10 } },
  event: { label: 'promotions.events', icon: 'calendar-days', places: {}, invites: 'offer' },
} satisfies MenuEntries

export const sections = {
  promotions: {
    view: 'promotions-strip',
    deferred: true,
    schema: {
      'x-label': 'Promotions',
      'x-help': 'Those from your platform.',
      description: 'The gateway’s promotions.',
    },
    needs: ['announcements'],
  },
  news: {
    view: 'news',
    deferred: true,
    schema: {
      'x-label': 'News',
      'x-help': 'From your platform.',
      description: 'The gateway’s news.',
    },
    messages: ['help.news'],
    needs: ['lobbyNews'],
  },
  popups: {
    view: 'popups',
    slot: 'homeEnd',
    messages: ['promotions.view'],
    needs: ['announcements'],
  },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    promotions: typeof import('./feature.ts')
  }
}
