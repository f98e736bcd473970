import type { Brand } from './brand.ts'
import type { Category } from './categories.ts'
import type { Flag } from './flags.ts'
import type { Language } from './locales.ts'

export interface Route {
  /** Under `/m/` and the language, without slashes at the ends. */
  path: string
  /** The file in `src/pages` that renders it. */
  screen: string
  /** Emitted only for brands that show this category. */
  category?: Category
  /** Emitted only for brands with this flag on. */
  flag?: Flag
  /** Who may see it; anyone when absent. `player` is anyone signed in, trial players too. */
  access?: 'player' | 'member' | 'agent'
  /** Other paths that lead here. */
  aliases?: readonly string[]
}

/** The one table of paths. */
export const routes = {
  home: { path: 'home', screen: 'home' },
  hall: { path: 'game-hall', screen: 'hall' },
  hot: { path: 'hot-games', screen: 'category', category: 'HOT' },
  slots: { path: 'slot-games', screen: 'category', category: 'RNG' },
  live: { path: 'live-games', screen: 'category', category: 'LIVE' },
  sports: { path: 'sport-games', screen: 'category', category: 'SPORTS' },
  esports: { path: 'esport-games', screen: 'category', category: 'ESPORTS' },
  fish: { path: 'fish-games', screen: 'category', category: 'FISH', aliases: ['fishing-games'] },
  pvp: { path: 'pvp-games', screen: 'category', category: 'PVP', aliases: ['poker-games'] },
  lottery: { path: 'lott', screen: 'category', category: 'LOTT' },
  elottery: { path: 'elott', screen: 'category', category: 'ELOTT' },
  inHouse: { path: 'inHouse', screen: 'category', category: 'INHOUSE' },
  cockfight: { path: 'cockfight', screen: 'category', category: 'COCKFIGHT' },
  new: { path: 'new-games', screen: 'category', category: 'NEW' },
  jl: { path: 'jili-games', screen: 'category', category: 'JL', aliases: ['jili'] },
  rtg: { path: 'rtg-games', screen: 'category', category: 'RTG' },
  jackpots: { path: 'jackpots', screen: 'category', category: 'JACKPOT' },
  bingo: { path: 'bingo', screen: 'category', category: 'BINGO' },
  play: { path: 'play', screen: 'play', access: 'player' },

  promotions: { path: 'activity', screen: 'promotions' },
  notices: { path: 'notice', screen: 'notices' },

  login: { path: 'login', screen: 'login' },
  register: { path: 'register', screen: 'register' },

  vip: { path: 'vip-club', screen: 'vip' },
  help: { path: 'help', screen: 'help' },
  chat: { path: 'chat', screen: 'chat', flag: 'CBS3', access: 'member' },

  member: { path: 'member/home', screen: 'member', access: 'player' },
  deposit: { path: 'voucherCenter', screen: 'deposit', access: 'member' },

  // Always emitted: with REWCEN3 off, a direct visit is told to contact customer service.
  rewards: { path: 'rewardCenter', screen: 'rewards', access: 'member' },
  mall: { path: 'mall/mallHome', screen: 'mall', flag: 'PTSYS3', access: 'member' },
} as const satisfies Record<string, Route>

export type RouteName = keyof typeof routes

export const routeNames = Object.keys(routes) as RouteName[]

/** Paths that show home itself, not a redirect to it. The site's root does too. */
export const homeAliases = ['', 'index']

type Switches = Pick<Brand['public'], 'categories' | 'features'>

/** Whether a brand has this route. */
export function hasRoute(brand: Switches, name: RouteName): boolean {
  const { category, flag }: Route = routes[name]
  return (!category || brand.categories.includes(category)) && (!flag || brand.features[flag])
}

/** Where a language's pages start: `/m/` for the default, `/m/<tag>/` for the others. */
export function languageRoot(language: Language, defaultLanguage: Language): string {
  return language === defaultLanguage ? '/m/' : `/m/${language.toLowerCase()}/`
}

/** With the closing slash, since a static host answers the bare form with a redirect. */
export function routePath(name: RouteName, language: Language, defaultLanguage: Language): string {
  return `${languageRoot(language, defaultLanguage)}${routes[name].path}/`
}
