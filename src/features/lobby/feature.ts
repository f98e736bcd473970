import type { MenuEntries, RouteSpecs, Sections } from '#contract/feature.ts'

export const routes = {
  home: {
    path: 'home',
    screen: 'home',
    layout: 'lobby',
    slots: ['homeTop', 'home', 'homeEnd', 'menuButton'],
    messages: ['categories', 'finder', 'lobby'],
    uses: ['onlineCount'],
  },
} satisfies RouteSpecs

export const menu = {
  home: { label: 'shell.home', icon: 'house', places: { tabs: 10 } },
} satisfies MenuEntries

export const sections = {
  ticker: {
    view: 'ticker',
    slot: 'home',
    schema: { description: 'The gateway’s notices, one line at a time.' },
    messages: ['help.readMore', 'notices.none', 'notices.title'],
    needs: ['announcements'],
  },
  banners: {
    view: 'banners',
    slot: 'home',
    schema: { description: 'The carousel of banners.' },
    messages: ['lobby.banners'],
    needs: ['announcements'],
  },
  categories: {
    view: 'categories',
    slot: 'home',
    schema: { description: 'A rail of category icons.' },
    messages: ['categories', 'lobby.categories'],
  },
  tiles: {
    view: 'tiles',
    slot: 'home',
    schema: { description: 'Four illustrated category tiles.' },
    messages: ['categories'],
  },
  hot: {
    view: 'hot',
    slot: 'home',
    schema: {
      description: 'The hot games, as a mosaic.',
      properties: {
        title: { description: 'Its heading, in place of “Hot games”.', $ref: '#/definitions/text' },
      },
    },
    messages: ['categories', 'finder.favourite', 'finder.favouriteFailed', 'lobby.hotGames'],
  },
  rows: {
    view: 'rows',
    slot: 'home',
    schema: {
      description: 'A row of games for each of some categories.',
      properties: {
        categories: {
          description: 'The categories, in order. Defaults to `home.rows`.',
          type: 'array',
          items: { $ref: '#/definitions/category' },
          uniqueItems: true,
          minItems: 1,
        },
      },
    },
    messages: ['categories', 'finder.favourite', 'finder.favouriteFailed', 'lobby.hotGames'],
  },
  providers: {
    view: 'providers',
    slot: 'home',
    schema: { description: 'The game providers.' },
    messages: ['lobby.providers'],
    needs: ['vendorGameTypes'],
  },
  winners: {
    view: 'winners',
    slot: 'home',
    schema: { description: 'Recent wins.' },
    messages: ['lobby.simulated', 'lobby.winners'],
    needs: ['winnerBoard'],
  },
  payments: {
    view: 'payments',
    slot: 'home',
    schema: { description: 'The ways to pay that `payments` lists.' },
  },
  unreadTotal: { view: 'unread-total', slot: 'menuButton', messages: ['inbox.unread'] },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    lobby: typeof import('./feature.ts')
  }
}
