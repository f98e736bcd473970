import type { Flag } from '#contract/flags.ts'
import type { MessageKey } from '#contract/messages.ts'
import { hasRoute, type Route, type RouteName, routes } from '#contract/routes.ts'
import { isOn } from '#core/feature-flags.ts'
import { brand } from '#core/page.ts'
import type { Role } from '#core/session.ts'

/** All that decides which entries someone sees. */
export interface Viewer {
  role: Role
  switchedOff: Flag[]
  excluded: boolean
  /** The gateway will not say whether the player is on a break. */
  unsure?: boolean
  installed: boolean
  liveChat: boolean
}

interface Entry {
  label: MessageKey
  /** Beyond the route's own flag. */
  flag?: Flag
  /** The brand's having the screen is enough for a guest. */
  openToGuests?: true
  /** An excluded player sees neither kind, and one who may be excluded sees no offer. */
  invites?: 'offer' | 'play'
  when?(viewer: Viewer): boolean
}

/** By route, but for `support`, which opens an overlay. */
export const entries = {
  member: { label: 'shell.account' },
  deposit: { label: 'shell.deposit', invites: 'offer' },
  withdraw: { label: 'menu.withdraw' },
  wallet: { label: 'menu.wallet' },
  transfer: { label: 'menu.transfer' },
  transactions: { label: 'menu.transactions' },
  bets: { label: 'menu.bets' },
  profit: { label: 'menu.profit' },
  rewards: { label: 'shell.rewards', flag: 'REWCEN3', invites: 'offer' },
  promotions: { label: 'shell.promotions', invites: 'offer' },
  vip: { label: 'shell.vip', flag: 'VIPBENEFIT', openToGuests: true, invites: 'offer' },
  missions: { label: 'menu.missions', openToGuests: true, invites: 'offer' },
  mall: { label: 'shell.mall', invites: 'offer' },
  leaderboard: { label: 'menu.leaderboard', invites: 'offer' },
  referral: { label: 'menu.referral', invites: 'offer', when: ({ role }) => role !== 'agent' },
  agency: { label: 'menu.agency', when: ({ role }) => role === 'agent' },
  search: { label: 'menu.search', invites: 'play' },
  favourites: { label: 'menu.favourites', invites: 'play' },
  recent: { label: 'menu.recent', invites: 'play' },
  messages: { label: 'menu.messages' },
  notices: { label: 'menu.notices' },
  chat: { label: 'shell.chat', invites: 'offer' },
  blog: { label: 'menu.blog', invites: 'offer' },
  saferPlay: { label: 'menu.saferPlay' },
  security: { label: 'menu.security' },
  identity: { label: 'menu.identity' },
  changePassword: {
    label: 'menu.changePassword',
    when: ({ role }) => role === 'member' || role === 'agent',
  },
  settings: { label: 'menu.settings' },
  feedback: { label: 'menu.feedback' },
  help: { label: 'menu.help' },
  download: { label: 'menu.download', invites: 'play', when: ({ installed }) => !installed },
  support: { label: 'shell.support', when: ({ liveChat }) => liveChat },
} as const satisfies Partial<Record<RouteName | 'support', Entry>>

export type EntryName = keyof typeof entries

export const menus = {
  side: {
    money: ['deposit', 'withdraw', 'transactions'],
    banner: ['rewards'],
    games: ['search', 'favourites', 'recent'],
    offers: ['promotions', 'vip', 'missions', 'mall', 'leaderboard', 'referral', 'agency'],
    news: ['member', 'messages', 'notices', 'chat', 'blog'],
    more: ['support', 'help', 'download', 'settings'],
  },
  member: {
    records: ['wallet', 'transfer', 'transactions', 'bets', 'profit', 'favourites'],
    offers: ['agency', 'rewards', 'vip', 'missions', 'mall', 'leaderboard', 'referral'],
    news: ['messages', 'notices', 'chat'],
    account: ['saferPlay', 'security', 'identity', 'changePassword', 'settings'],
    more: ['support', 'help', 'feedback', 'download'],
  },
  settings: { account: ['saferPlay', 'changePassword', 'feedback', 'download', 'help'] },
} as const satisfies Record<string, Record<string, readonly EntryName[]>>

function isShown(name: EntryName, viewer: Viewer): boolean {
  const entry: Entry = entries[name]
  if (entry.invites === 'offer' && viewer.unsure) return false
  if ((entry.invites && viewer.excluded) || entry.when?.(viewer) === false) return false
  if (name === 'support') return true
  if (!hasRoute(brand(), name)) return false
  if (entry.openToGuests && viewer.role === 'guest') return true
  const flag = entry.flag ?? (routes[name] as Route).flag
  return !flag || isOn(flag, viewer.switchedOff)
}

/** An entry's `data-for`, by which styles hide it before the player's standing is known. */
export function audienceOf(name: EntryName): 'marketing' | undefined {
  const { invites }: Entry = entries[name]
  return invites === 'offer' ? 'marketing' : undefined
}

/** An entry that needs an account stays for guests and trial players: tapping it tells them so. */
export function shownOf(names: readonly EntryName[], viewer: Viewer): EntryName[] {
  return names.filter((name) => isShown(name, viewer))
}
