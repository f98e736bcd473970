import type { MenuEntries, RouteSpecs } from '#contract/feature.ts'

export const routes = {
  identity: {
    path: 'kyc',
    screen: 'identity',
    width: 'full',
    title: 'identity.title',
    access: 'member',
    handoff: 'The identity check.',
    messages: ['cashier.wallet', 'form', 'identity', 'promotions'],
    needs: ['identity', 'submitIdentity'],
  },
} satisfies RouteSpecs

export const menu = {
  identity: { label: 'menu.identity', icon: 'id-card', places: { 'member.account': 30 } },
} satisfies MenuEntries

declare module '#contract/feature.ts' {
  interface Features {
    identity: typeof import('./feature.ts')
  }
}
