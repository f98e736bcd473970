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
  sports: { path: 'sport-games', screen: 'vendors', category: 'SPORTS' },
  esports: { path: 'esport-games', screen: 'vendors', category: 'ESPORTS' },
  fish: { path: 'fish-games', screen: 'category', category: 'FISH', aliases: ['fishing-games'] },
  pvp: { path: 'pvp-games', screen: 'category', category: 'PVP', aliases: ['poker-games'] },
  lottery: { path: 'lott', screen: 'vendors', category: 'LOTT' },
  elottery: { path: 'elott', screen: 'vendors', category: 'ELOTT' },
  inHouse: { path: 'inHouse', screen: 'category', category: 'INHOUSE' },
  cockfight: { path: 'cockfight', screen: 'vendors', category: 'COCKFIGHT' },
  new: { path: 'new-games', screen: 'category', category: 'NEW' },
  jl: { path: 'jili-games', screen: 'category', category: 'JL', aliases: ['jili'] },
  rtg: { path: 'rtg-games', screen: 'category', category: 'RTG' },
  jackpots: { path: 'jackpots', screen: 'category', category: 'JACKPOT' },
  bingo: { path: 'bingo', screen: 'category', category: 'BINGO' },
  centre: { path: 'gameCenter', screen: 'centre' },
  providers: { path: 'provider', screen: 'providers' },
  search: { path: 'search-games', screen: 'search' },
  favourites: { path: 'favorite', screen: 'played', access: 'player', aliases: ['fav-games'] },
  recent: { path: 'recent-games', screen: 'played', access: 'player' },
  lotteryResults: { path: 'lotteryResults', screen: 'draws', category: 'LOTT' },
  play: { path: 'play', screen: 'play', access: 'player' },
  maintenance: { path: 'maintenance', screen: 'status' },
  region: { path: 'restricted', screen: 'status' },

  promotions: { path: 'activity', screen: 'promotions' },
  promotion: { path: 'activityDetail', screen: 'promotions' },
  applyReward: { path: 'applyReward', screen: 'apply' },
  event: { path: 'event', screen: 'event' },
  notices: { path: 'notice', screen: 'notices' },
  notice: { path: 'noticeDetail', screen: 'notice' },
  help: { path: 'help', screen: 'help' },
  helpDetail: { path: 'helpDetail', screen: 'help' },
  blog: { path: 'blog', screen: 'blog' },
  post: { path: 'blogDetail', screen: 'blog' },

  login: { path: 'login', screen: 'login' },
  agentLogin: { path: 'agent', screen: 'login', aliases: ['agent/home'] },
  register: { path: 'register', screen: 'register', aliases: ['register.html'] },
  forgot: { path: 'forget', screen: 'forgot' },
  changePassword: { path: 'changePsw', screen: 'password' },

  member: { path: 'member/home', screen: 'member', access: 'player' },
  settings: { path: 'set', screen: 'settings' },
  feedback: { path: 'feedback', screen: 'feedback', access: 'member' },
  download: { path: 'download', screen: 'download' },
  chat: { path: 'chat', screen: 'chat', flag: 'CBS3', access: 'member' },
  referral: { path: 'referral', screen: 'referral', access: 'member' },
  agency: { path: 'member/agent', screen: 'agency', access: 'agent' },
  team: { path: 'member/agent/team', screen: 'team', access: 'agent' },
  salaryContract: { path: 'member/agent/getSalaryContract', screen: 'contract', access: 'agent' },
  dividendContract: {
    path: 'member/agent/getDevidendContract',
    screen: 'contract',
    access: 'agent',
  },
  hourContract: { path: 'member/agent/getHourContract', screen: 'contract', access: 'agent' },

  wallet: { path: 'wallet', screen: 'wallet', access: 'member' },
  transfer: { path: 'fundTransfer', screen: 'transfer', access: 'member' },
  deposit: { path: 'voucherCenter', screen: 'deposit', access: 'member' },
  withdraw: { path: 'withdraw', screen: 'withdraw', access: 'member' },
  transactions: {
    path: 'transaction/record',
    screen: 'records',
    flag: 'TRANSREC3',
    access: 'member',
  },
  bets: { path: 'gameRecord', screen: 'records', flag: 'TRANSBETREPMEM3', access: 'member' },
  profit: { path: 'profitRecord', screen: 'records', access: 'member' },
  identity: { path: 'kyc', screen: 'identity', access: 'member' },
  saferPlay: { path: 'saferPlay', screen: 'safer' },

  vip: { path: 'vip-club', screen: 'vip' },
  // Always emitted: with REWCEN3 off, a direct visit is told to contact customer service.
  rewards: { path: 'rewardCenter', screen: 'rewards', access: 'member' },
  mall: { path: 'mall/mallHome', screen: 'mall', flag: 'PTSYS3', access: 'member' },
  missions: { path: 'missions', screen: 'missions', flag: 'MISSION', access: 'member' },
  leaderboard: { path: 'leaderboard', screen: 'leaderboard' },
  messages: { path: 'webEmail', screen: 'messages', flag: 'MAILCEN', access: 'member' },
  security: { path: 'securityCenter', screen: 'security', flag: 'SECPRIV', access: 'member' },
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
