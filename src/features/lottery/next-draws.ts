import { gateway } from '#core/connection.ts'
import { clockText } from '#core/format.ts'
import { resource } from '#core/resource.ts'
import { type LotteryType, listNextDraws, type NextDraw } from '#gateway/lottery.ts'

export interface TimedDraw extends NextDraw {
  /** When it is due by `performance.now()`. Absent when the gateway did not give its own time. */
  due?: number
  /** The draw before this one has closed, and `last` is still the result from before that. */
  isResultLate?: boolean
}

/** How often to ask again for a draw or a result that is late. */
const LATE = 5000
/** Timers overflow on long waits, and clocks drift. */
const LONGEST = 600_000

function isResultLate({ number, last }: NextDraw, before?: TimedDraw): boolean {
  if (!last || !before || JSON.stringify(last) !== JSON.stringify(before.last)) return false
  // A platform may also publish a result before it opens the next draw.
  return before.isResultLate || (number !== before.number && last.number !== before.number)
}

/** The phone's clock can be wrong, so only the gateway's says how far off a draw is. */
export const nextDraws = resource(
  async (type: LotteryType): Promise<TimedDraw[]> => {
    const { draws, serverTime } = await listNextDraws(gateway(), type)
    const now = performance.now()
    const shown = nextDraws(type).$state.get().data
    return draws.map((draw) => {
      const before = shown?.find(({ code }) => code === draw.code)
      const due = serverTime && now + draw.time - serverTime
      return { ...draw, due, isResultLate: isResultLate(draw, before) }
    })
  },
  { freshFor: 0 },
)

/** Milliseconds until the draws are worth asking for again. */
export function untilStale(draws: TimedDraw[], now: number): number {
  const waits = draws.map(({ due = Infinity, isResultLate }) =>
    due > now && !isResultLate ? due - now + 500 : LATE,
  )
  return Math.min(LONGEST, ...waits)
}

/** MM:SS, with hours in front when there are any. */
export function formatCountdown(milliseconds: number): string {
  return clockText(Math.ceil(milliseconds / 1000)).replace(/^00:/, '')
}
