import { toDecimal } from '#contract/money.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { trialType } from '#sandbox/state/members.ts'
import { playUnit } from '#sandbox/state/play-money.ts'

const places = 20
const day = 86_400_000

/** So that a new demo has a board. The answer says that it is simulated. */
const standIns = ['ma', 'ke', 'li', 'jo', 'th', 'ra', 'su', 'an', 'no', 'vi', 'el', 'da']

const masked = (name: string) => `${[...name].slice(0, 2).join('')}•••`

export const leaderboardHandlers: Handlers = {
  rankList({ state, merchant, currency, player, query: { days } }) {
    const real = state.db.all<{ id: number; name: string; win: number }>(
      `SELECT members.id, username AS name, max(win) AS win FROM rounds
       JOIN members ON members.id = member WHERE merchant = ? AND type <> ? AND at > ? AND win > stake
       GROUP BY members.id ORDER BY win DESC LIMIT ?`,
      ...[merchant, trialType, state.now() - days * day, places],
    )
    const seeded = standIns.map((_, place) => ({
      id: 0,
      name: standIns[(place + days) % standIns.length] ?? '',
      win: Math.round((300 + 40 * days) * 0.72 ** place) * playUnit(currency),
    }))
    const list = [...real, ...seeded].sort((a, b) => b.win - a.win).slice(0, places)
    return {
      simulated: true,
      list: list.map(({ id, name, win }) => ({
        maskedName: masked(name),
        winAmount: toDecimal(win, currency),
        own: id === player?.id,
      })),
    }
  },
}
