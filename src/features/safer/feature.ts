import type { Calls, MenuEntries, RouteSpecs, Sections } from '#contract/feature.ts'

export const routes = {
  saferPlay: {
    path: 'saferPlay',
    screen: 'safer',
    width: 'full',
    title: 'safer.title',
    description: 'seo.safer',
    handoff: 'The whole safer-play screen.',
    messages: [
      'cashier.amount',
      'club.period',
      'form',
      'safer',
      'security.save',
      'signup.continue',
    ],
    usesIf: {
      limits: ['setLimit'],
      timeout: ['takeBreak'],
      exclusion: ['takeBreak'],
      realityCheck: ['setRealityCheck'],
    },
  },
} satisfies RouteSpecs

export const menu = {
  saferPlay: {
    label: 'menu.saferPlay',
    icon: 'shield-check',
    places: { 'member.account': 10, 'settings.account': 10 },
  },
} satisfies MenuEntries

export const sections = {
  breakNotice: {
    view: 'break-notice',
    slot: 'homeTop',
    messages: ['safer.exclusion', 'safer.onBreak', 'safer.title', 'safer.until', 'safer.withdraw'],
  },
  sessionMeter: {
    view: 'session-meter',
    slot: 'game',
    messages: ['safer'],
    usesIf: { realityCheck: ['playSession'], sessionMeter: ['playSession'] },
  },
} satisfies Sections

export const site = {
  usesIf: {
    limits: ['saferStatus'],
    timeout: ['saferStatus'],
    exclusion: ['saferStatus'],
    realityCheck: ['saferStatus'],
    sessionMeter: ['saferStatus'],
  },
} satisfies Calls

declare module '#contract/feature.ts' {
  interface Features {
    safer: typeof import('./feature.ts')
  }
}
