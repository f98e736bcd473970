import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { getLeaderboard } from '#gateway/club.ts'

/** In days. */
export const periods = [1, 7, 30] as const

export const leaderboard = resource((days: number) => getLeaderboard(gateway(), days), {
  session: 'optional',
})
