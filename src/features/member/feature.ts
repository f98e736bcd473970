import type { Calls, MenuEntries, RouteSpecs } from '#contract/feature.ts'

export const routes = {
  member: {
    path: 'member/home',
    screen: 'member',
    width: 'full',
    title: 'shell.account',
    access: 'player',
    messages: ['member', 'menu'],
    uses: ['headIcon', 'setHeadIcon'],
  },
  settings: {
    path: 'set',
    screen: 'settings',
    width: 'full',
    title: 'menu.settings',
    indexed: false,
    messages: ['member', 'menu'],
  },
  feedback: {
    path: 'feedback',
    screen: 'feedback',
    width: 'full',
    title: 'menu.feedback',
    access: 'member',
    messages: ['form', 'member', 'promotions'],
    needs: ['sendFeedback'],
  },
} satisfies RouteSpecs

export const menu = {
  member: { label: 'shell.account', icon: 'user-round', places: { 'side.news': 10 } },
  settings: {
    label: 'menu.settings',
    icon: 'settings',
    places: { 'side.more': 40, 'member.account': 50 },
  },
  feedback: {
    label: 'menu.feedback',
    icon: 'message-square-text',
    places: { 'member.more': 30, 'settings.account': 30 },
  },
} satisfies MenuEntries

export const site = {
  uses: ['rankProgress'],
} satisfies Calls

declare module '#contract/feature.ts' {
  interface Features {
    member: typeof import('./feature.ts')
  }
}
