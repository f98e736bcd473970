import type { Calls, RouteSpecs } from '#contract/feature.ts'

export const routes = {
  play: {
    path: 'play',
    screen: 'play',
    title: 'play.title',
    layout: 'bare',
    width: 'full',
    access: 'player',
    slots: ['game'],
    messages: ['cashier.held', 'lobby.allGames', 'play', 'safer'],
    uses: ['launchSocialGame', 'wallets'],
  },
} satisfies RouteSpecs

export const site = {
  needs: ['launchGame'],
} satisfies Calls

declare module '#contract/feature.ts' {
  interface Features {
    play: typeof import('./feature.ts')
  }
}
