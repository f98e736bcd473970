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
    schema: {
      'x-label': 'Notice ticker',
      'x-help': 'Your platform’s notices, one line at a time.',
      description: 'The gateway’s notices, one line at a time.',
    },
    messages: ['help.readMore', 'notices.none', 'notices.title'],
    needs: ['announcements'],
  },
  banners: {
    view: 'banners',
    schema: {
      'x-label': 'Banners',
      'x-help': 'A carousel of your own banners, and then your platform’s.',
      description: 'A carousel of the brand’s own banners, and then the gateway’s.',
      properties: {
        group: {
          'x-label': 'Which banners',
          'x-help': 'Those of a built-in place, or those that you gave a name of your own.',
          description: 'The group of banners that it shows, which may be one of your own.',
          $ref: '#/definitions/banner/properties/group',
          default: 'm_home',
        },
        gateway: {
          'x-label': 'Include the platform’s banners',
          'x-help': '',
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
    schema: { 'x-label': 'Category icons', description: 'A rail of category icons.' },
    messages: ['categories', 'lobby.categories'],
  },
  tiles: {
    view: 'tiles',
    schema: {
      'x-label': 'Category tiles',
      description: 'Illustrated category tiles.',
      properties: {
        categories: {
          'x-label': 'Categories',
          'x-help': '',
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
      'x-label': 'Hot games',
      description: 'The hot games, as a mosaic.',
      properties: {
        title: {
          'x-label': 'Heading',
          description: 'Its heading, in place of “Hot games”.',
          $ref: '#/definitions/text',
        },
      },
    },
    messages: ['categories', 'finder.favourite', 'finder.favouriteFailed', 'lobby.hotGames'],
  },
  rows: {
    view: 'rows',
    deferred: true,
    schema: {
      'x-label': 'Rows of games',
      description: 'A row of games for each of some categories.',
      properties: {
        categories: {
          'x-label': 'Categories',
          'x-help': 'Without any, it has those under “Rows of games” on the home page.',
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
      'x-label': 'Chosen games',
      'x-help': 'Games that you name, or those of a category or provider.',
      description: 'Games that you [name or select](content.md#games-in-a-section).',
      properties: {
        title: {
          'x-label': 'Heading',
          'x-help': 'Without one, it is the provider’s or the category’s name.',
          description: 'Its heading. Defaults to the provider’s or the category’s name.',
          $ref: '#/definitions/text',
        },
        ids: {
          'x-label': 'Games',
          'x-help': 'Leave this empty to choose by category, provider or class.',
          description: 'The games, in order. Not with `category`, `provider` or `classification`.',
          type: 'array',
          items: { $ref: '#/definitions/gameId' },
          uniqueItems: true,
          minItems: 1,
          maxItems: 60,
          examples: [['10003', '10001']],
        },
        category: {
          'x-label': 'Category',
          description: 'Only this category’s games.',
          $ref: '#/definitions/category',
        },
        provider: {
          'x-label': 'Provider',
          'x-help': 'Only this provider’s games.',
          description: 'Only this provider’s.',
          $ref: '#/definitions/providerCode',
        },
        classification: {
          'x-label': 'Class',
          'x-help': 'Only games that your platform puts in this class, by its code there.',
          'x-advanced': true,
          description: 'Only those that the platform classifies so, such as `JP`.',
          type: 'string',
          minLength: 1,
          maxLength: 100,
          examples: ['JP'],
        },
        layout: {
          'x-label': 'Layout',
          'x-help': '',
          description: 'A `row` scrolls sideways, and `ranked` is a row with large numbers.',
          enum: ['row', 'grid', 'ranked'],
          'x-labels': { row: 'Row that scrolls', grid: 'Grid', ranked: 'Row with large numbers' },
          default: 'row',
        },
        limit: {
          'x-label': 'Most games to show',
          'x-help': 'Unless you set it: all that you name, or else 12, or 10 if ranked.',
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
      'x-label': 'Recently played',
      description: 'A member’s last games. Guests, and members who have none, see nothing.',
      properties: {
        title: {
          'x-label': 'Heading',
          description: 'Its heading, in place of “Recent”.',
          $ref: '#/definitions/text',
        },
      },
    },
    messages: ['categories.NEW', 'finder.favourite', 'finder.favouriteFailed'],
    needs: ['recentGames'],
    uses: ['addRecentGame'],
  },
  providers: {
    view: 'providers',
    deferred: true,
    schema: { 'x-label': 'Providers', 'x-help': '', description: 'The game providers.' },
    messages: ['lobby.providers'],
    needs: ['vendorGameTypes'],
  },
  winners: {
    view: 'winners',
    deferred: true,
    schema: { 'x-label': 'Recent wins', 'x-help': '', description: 'Recent wins.' },
    messages: ['lobby.simulated', 'lobby.winners'],
    needs: ['winnerBoard'],
  },
  payments: {
    view: 'payments',
    schema: {
      'x-label': 'Ways to pay',
      'x-help': 'Those that you list under “Support and payments”.',
      description: 'The ways to pay that `payments` lists.',
    },
  },
  unreadTotal: { view: 'unread-total', slot: 'menuButton', messages: ['inbox.unread'] },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    lobby: typeof import('./feature.ts')
  }
}
