import type { MenuEntries, RouteSpecs } from '#contract/feature.ts'

export const routes = {
  security: {
    path: 'securityCenter',
    screen: 'security',
    width: 'full',
    title: 'security.title',
    flag: 'SECPRIV',
    access: 'member',
    handoff: 'The security centre.',
    messages: ['demo', 'form', 'identity.title', 'safer.title', 'security'],
    needs: ['securityOverview'],
    uses: [
      'setPaymentPassword',
      'setEmail',
      'sendMobileCode',
      'setMobile',
      'closeOtherSessions',
      'country',
    ],
  },
} satisfies RouteSpecs

export const menu = {
  security: { label: 'menu.security', icon: 'lock-keyhole', places: { 'member.account': 20 } },
} satisfies MenuEntries

declare module '#contract/feature.ts' {
  interface Features {
    security: typeof import('./feature.ts')
  }
}
