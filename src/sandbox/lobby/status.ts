import { randomInt } from 'node:crypto'
import type { Handlers } from '#sandbox/http/call.ts'
import { switchesFor } from '#sandbox/state/faults.ts'
import type { State } from '#sandbox/state/state.ts'

const FEWEST = 500
const MOST = 2000
const STEP = 5
const MINUTE = 60_000

interface Walk {
  count: number
  movesAt: number
}

/** Not saved: the figure means nothing, so a restart may begin it anew. */
const walks = new WeakMap<State['db'], Map<string, Walk>>()

const pause = () => randomInt(5 * MINUTE, 10 * MINUTE + 1)

/** A random walk, which the answer marks as simulated. */
function onlineCount(state: State, merchant: string): number {
  const byMerchant = walks.get(state.db) ?? new Map<string, Walk>()
  const now = state.now()
  const walk = byMerchant.get(merchant) ?? {
    count: randomInt(FEWEST, MOST + 1),
    movesAt: now + pause(),
  }
  walks.set(state.db, byMerchant.set(merchant, walk))
  for (; walk.movesAt <= now; walk.movesAt += pause()) {
    walk.count = Math.min(MOST, Math.max(FEWEST, walk.count + randomInt(-STEP, STEP + 1)))
  }
  return walk.count
}

export const statusHandlers: Handlers = {
  systemStatus({ state, merchant, request }) {
    const { maintenance, regionBlock } = switchesFor(state, merchant)
    const ip = request.headers.get('x-forwarded-for')?.split(',')[0]?.trim()
    return { maintenance, regionRestriction: regionBlock, location: { ip } }
  },

  onlineCount: ({ state, merchant }) => ({ count: onlineCount(state, merchant), simulated: true }),
}
