import type { MenuEntries, RouteSpecs } from '#contract/feature.ts'

export const routes = {
  transactions: {
    path: 'transaction/record',
    screen: 'records',
    width: 'full',
    title: 'records.transactions',
    flag: 'TRANSREC3',
    access: 'member',
    handoff: 'The account record.',
    messages: ['cashier.all', 'cashier.balance', 'cashier.status', 'categories', 'records'],
    needs: ['transactionRecords'],
  },
  bets: {
    path: 'gameRecord',
    screen: 'records',
    width: 'full',
    title: 'records.bets',
    flag: 'TRANSBETREPMEM3',
    access: 'member',
    handoff: 'The betting record.',
    messages: ['cashier.all', 'cashier.balance', 'cashier.status', 'categories', 'records'],
    needs: ['betRecords'],
  },
  profit: {
    path: 'profitRecord',
    screen: 'records',
    width: 'full',
    title: 'records.profit',
    access: 'member',
    handoff: 'The profit record.',
    messages: ['cashier.all', 'cashier.balance', 'cashier.status', 'categories', 'records'],
    needs: ['profitRecords'],
  },
} satisfies RouteSpecs

export const menu = {
  transactions: {
    label: 'menu.transactions',
    icon: 'receipt-text',
    places: { 'side.money': 30, 'member.records': 30 },
  },
  bets: { label: 'menu.bets', icon: 'dices', places: { 'member.records': 40 } },
  profit: { label: 'menu.profit', icon: 'chart-line', places: { 'member.records': 50 } },
} satisfies MenuEntries

declare module '#contract/feature.ts' {
  interface Features {
    records: typeof import('./feature.ts')
  }
}
