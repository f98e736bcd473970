import type { RouteSpecs } from '#contract/feature.ts'

export const routes = {
  play: {
    path: 'play',
    screen: 'play',
    title: 'play.title',
    layout: 'bare',
    access: 'player',
    slots: ['game'],
    messages: ['lobby.allGames', 'play'],
  },
} satisfies RouteSpecs

declare module '#contract/feature.ts' {
  interface Features {
    play: typeof import('./feature.ts')
  }
}
