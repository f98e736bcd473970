import type { MenuEntries, RouteSpecs, Sections } from '#contract/feature.ts'

export const routes = {
  home: {
    path: 'home',
    screen: 'home',
    layout: 'lobby',
    slots: ['homeTop', 'homeEnd', 'menuButton'],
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
    schema: { description: 'The gateway’s notices, one line at a time.' },
    messages: ['help.readMore', 'notices.none', 'notices.title'],
    needs: ['announcements'],
  },
  banners: {
    view: 'banners',
    schema: {
      description: 'A carousel of the brand’s own banners, and then the gateway’s.',
      properties: {
        group: {
          description: 'The group of banners that it shows, which may be one of your own.',
          $ref: '#/definitions/banner/properties/group',
          default: 'm_home',
        },
        gateway: {
          description: '`false` leaves the gateway’s banners out.',
          type: 'boolean',
          default: true,
        },
      },
    },
    messages: ['lobby.banners'],
    uses: ['announcements'],
  },
  categories: {
    view: 'categories',
    schema: { description: 'A rail of category icons.' },
    messages: ['categories', 'lobby.categories'],
  },
  tiles: {
    view: 'tiles',
    schema: {
      description: 'Illustrated category tiles.',
      properties: {
        categories: {
          description: 'The categories, in order.',
          type: 'array',
          items: { $ref: '#/definitions/category' },
          uniqueItems: true,
          minItems: 1,
          default: ['RNG', 'LIVE', 'SPORTS', 'FISH'],
        },
      },
    },
    messages: ['categories'],
  },
  hot: {
    view: 'hot',
    deferred: true,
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
    deferred: true,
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
  games: {
    view: 'games',
    deferred: true,
    schema: {
      description: 'Games that you [name or select](content.md#games-in-a-section).',
      properties: {
        title: {
          description: 'Its heading. Defaults to the provider’s or the category’s name.',
          $ref: '#/definitions/text',
        },
        ids: {
          description: 'The games, in order. Not with `category`, `provider` or `classification`.',
          type: 'array',
          items: { $ref: '#/definitions/gameId' },
          uniqueItems: true,
          minItems: 1,
          maxItems: 60,
          examples: [['10003', '10001']],
        },
        category: { description: 'Only this category’s games.', $ref: '#/definitions/category' },
        provider: { description: 'Only this provider’s.', $ref: '#/definitions/providerCode' },
        classification: {
          description: 'Only those that the platform classifies so, such as `JP`.',
          type: 'string',
          minLength: 1,
          maxLength: 100,
          examples: ['JP'],
        },
        layout: {
          description: 'A `row` scrolls sideways, and `ranked` is a row with large numbers.',
          enum: ['row', 'grid', 'ranked'],
          default: 'row',
        },
        limit: {
          description: 'The most games to show. Defaults to all `ids`, or 10 if ranked, or 12.',
          type: 'integer',
          minimum: 1,
          maximum: 60,
        },
      },
    },
    messages: ['categories.NEW', 'finder.favourite', 'finder.favouriteFailed'],
  },
  recent: {
    view: 'recent',
    deferred: true,
    schema: {
      description: 'A member’s last games. Guests, and members who have none, see nothing.',
      properties: {
        title: { description: 'Its heading, in place of “Recent”.', $ref: '#/definitions/text' },
      },
    },
    messages: ['categories.NEW', 'finder.favourite', 'finder.favouriteFailed'],
    needs: ['recentGames'],
    uses: ['addRecentGame'],
  },
  providers: {
    view: 'providers',
    deferred: true,
    schema: { description: 'The game providers.' },
    messages: ['lobby.providers'],
    needs: ['vendorGameTypes'],
  },
  winners: {
    view: 'winners',
    deferred: true,
    schema: { description: 'Recent wins.' },
    messages: ['lobby.simulated', 'lobby.winners'],
    needs: ['winnerBoard'],
  },
  payments: {
    view: 'payments',
    schema: { description: 'The ways to pay that `payments` lists.' },
  },
  unreadTotal: { view: 'unread-total', slot: 'menuButton', messages: ['inbox.unread'] },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    lobby: typeof import('./feature.ts')
  }
}
