import type { MenuEntries, RouteSpecs } from '#contract/feature.ts'

export const routes = {
  wallet: {
    path: 'wallet',
    screen: 'wallet',
    title: 'cashier.wallet',
    access: 'member',
    handoff: 'The wallet.',
    messages: ['cashier', 'form.required', 'identity.title', 'records'],
  },
  transfer: {
    path: 'fundTransfer',
    screen: 'transfer',
    title: 'cashier.transfer',
    access: 'member',
    handoff: 'Fund transfer.',
    messages: ['cashier', 'form'],
  },
  deposit: {
    path: 'voucherCenter',
    screen: 'deposit',
    title: 'shell.deposit',
    access: 'member',
    invites: 'offer',
    handoff: 'Deposits.',
    messages: [
      'cashier',
      'club.nothing',
      'form',
      'identity',
      'payments',
      'safer.limit',
      'safer.onBreak',
    ],
  },
  withdraw: {
    path: 'withdraw',
    screen: 'withdraw',
    title: 'cashier.withdraw',
    access: 'member',
    handoff: 'Withdrawals.',
    messages: ['cashier', 'form', 'member.tooLong', 'payments', 'security.error'],
  },
} satisfies RouteSpecs

export const menu = {
  deposit: { label: 'shell.deposit', icon: 'arrow-down-to-line', places: { 'side.money': 10 } },
  withdraw: { label: 'menu.withdraw', icon: 'arrow-up-from-line', places: { 'side.money': 20 } },
  wallet: { label: 'menu.wallet', icon: 'wallet', places: { 'member.records': 10 } },
  transfer: { label: 'menu.transfer', icon: 'arrow-left-right', places: { 'member.records': 20 } },
} satisfies MenuEntries

declare module '#contract/feature.ts' {
  interface Features {
    cashier: typeof import('./feature.ts')
  }
}
