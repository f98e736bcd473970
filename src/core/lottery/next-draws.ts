import { clockText } from '#core/clock.ts'
import { gateway } from '#core/connection.ts'
import { type LotteryType, listNextDraws, type NextDraw } from '#core/gateway/lottery.ts'
import { resource } from '#core/resource.ts'

export interface TimedDraw extends NextDraw {
  /** When it is due by `performance.now()`. Absent when the gateway did not give its own time. */
  due?: number
}

/** How often to ask again for a draw that is late. */
const LATE = 5000
/** Timers overflow on long waits, and clocks drift. */
const LONGEST = 600_000

/** The phone's clock can be wrong, so only the gateway's says how far off a draw is. */
export const nextDraws = resource(
  async (type: LotteryType): Promise<TimedDraw[]> => {
    const { draws, serverTime } = await listNextDraws(gateway(), type)
    const now = performance.now()
    return draws.map((draw) => ({ ...draw, due: serverTime && now + draw.time - serverTime }))
  },
  { freshFor: 0 },
)

/** Milliseconds until the draws are worth asking for again. */
export function untilStale(draws: TimedDraw[], now: number): number {
  const waits = draws.map(({ due = Infinity }) => (due > now ? due - now + 500 : LATE))
  return Math.min(LONGEST, ...waits)
}

/** MM:SS, with hours in front when there are any. */
export function formatCountdown(milliseconds: number): string {
  return clockText(Math.ceil(milliseconds / 1000)).replace(/^00:/, '')
}
