import type { Calls, MenuEntries, RouteSpecs } from '#contract/feature.ts'
import { stopAreas } from '#contract/messages.ts'

export const routes = {
  wallet: {
    path: 'wallet',
    screen: 'wallet',
    width: 'full',
    title: 'cashier.wallet',
    access: 'member',
    handoff: 'The wallet.',
    messages: ['cashier', 'identity.title', 'records'],
    needs: ['wallets'],
    uses: ['recallFunds', 'settleOperation'],
  },
  transfer: {
    path: 'fundTransfer',
    screen: 'transfer',
    width: 'full',
    title: 'cashier.transfer',
    access: 'member',
    handoff: 'Fund transfer.',
    messages: ['cashier', 'form', 'records.transactions', ...stopAreas],
    needs: ['wallets', 'transfer'],
    uses: ['recallFunds', 'settleOperation'],
  },
  deposit: {
    path: 'voucherCenter',
    screen: 'deposit',
    width: 'full',
    title: 'shell.deposit',
    access: 'member',
    invites: 'offer',
    handoff: 'Deposits.',
    messages: [
      'cashier',
      'club.nothing',
      'form',
      'identity',
      'paycode',
      'payments',
      'records.transactions',
      'safer.depositsClosed',
      'safer.limit.deposit',
      'safer.minutes',
      'safer.period',
      'safer.used',
      ...stopAreas,
    ],
    needs: ['depositOptions', 'openDeposit', 'deposits'],
    uses: ['settleOperation'],
    usesIf: { identityBeforeDeposit: ['identity'] },
  },
  withdraw: {
    path: 'withdraw',
    screen: 'withdraw',
    width: 'full',
    title: 'cashier.withdraw',
    access: 'member',
    handoff: 'Withdrawals.',
    messages: [
      'cashier',
      'form',
      'member.tooLong',
      'payments',
      'payout',
      'records.transactions',
      'security.email',
      'security.error',
      'signup.error.name',
    ],
    needs: ['withdrawalOptions', 'withdraw'],
    uses: [
      'withdrawals',
      'addPayoutAccount',
      'removePayoutAccount',
      'wallets',
      'recallFunds',
      'settleOperation',
    ],
    usesIf: { cancelWithdrawals: ['cancelWithdrawal'] },
  },
} satisfies RouteSpecs

export const menu = {
  deposit: { label: 'shell.deposit', icon: 'arrow-down-to-line', places: { 'side.money': 10 } },
  withdraw: { label: 'menu.withdraw', icon: 'arrow-up-from-line', places: { 'side.money': 20 } },
  wallet: { label: 'menu.wallet', icon: 'wallet', places: { 'member.records': 10 } },
  transfer: { label: 'menu.transfer', icon: 'arrow-left-right', places: { 'member.records': 20 } },
} satisfies MenuEntries

export const site = {
  needs: ['wallet'],
} satisfies Calls

declare module '#contract/feature.ts' {
  interface Features {
    cashier: typeof import('./feature.ts')
  }
}
