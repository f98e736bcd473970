import type { Handlers } from '#sandbox/http/call.ts'
import { gameHandlers } from '#sandbox/lobby/games.ts'
import { switchesFor } from '#sandbox/state/faults.ts'
import { lotteryHandlers } from './lottery.ts'
import { onlineCount } from './online.ts'

export const venueHandlers: Handlers = {
  ...lotteryHandlers,

  systemStatus({ state, merchant, request }) {
    const { maintenance, regionBlock } = switchesFor(state, merchant)
    const ip = request.headers.get('x-forwarded-for')?.split(',')[0]?.trim()
    return { maintenance, regionRestriction: regionBlock, location: { ip } }
  },

  onlineCount: ({ state, merchant }) => ({ count: onlineCount(state, merchant), simulated: true }),

  // The same rules and the same game page as any other launch.
  launchSocialGame(call) {
    const { launchGame } = gameHandlers as Required<Handlers>
    return launchGame({ ...call, query: { ...call.query, gameCode: 'lobby' } })
  },
}
