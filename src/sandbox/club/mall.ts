import { toDecimal } from '#contract/money.ts'
import { type Motif, prizeArt } from '#sandbox/art/addresses.ts'
import { once } from '#sandbox/cashier/idempotency.ts'
import { wording } from '#sandbox/content/wording.ts'
import type { Caller, Handlers } from '#sandbox/http/call.ts'
import { rankOf } from '#sandbox/profile/rank.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { isExcluded } from '#sandbox/safer/guards.ts'
import { post } from '#sandbox/state/ledger.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import { notify } from './inbox.ts'
import { unavailable } from './rewards.ts'

const openingPoints = 600

/** Each pays play money. */
const items: { id: Motif; points: number; units: number }[] = [
  { id: 'coin', points: 100, units: 1 },
  { id: 'purse', points: 250, units: 3 },
  { id: 'coins', points: 500, units: 6 },
  { id: 'ingot', points: 1000, units: 13 },
  { id: 'gem', points: 2500, units: 35 },
  { id: 'chest', points: 5000, units: 75 },
]

/** One point for each play unit staked. */
function pointsOf({ state, realMember, currency }: Caller): number {
  const member = realMember()
  const spent = 'SELECT sum(points) AS n FROM orders WHERE member = ?'
  const earned = Math.floor(rankOf(state, member).turnover / playUnit(currency))
  return openingPoints + earned - (state.db.get<{ n: number | null }>(spent, member.id)?.n ?? 0)
}

const offered = ({ state, realMember }: Caller) => (isExcluded(state, realMember()) ? [] : items)

export const mallHandlers: Handlers = {
  mall(call) {
    const { state, currency, language } = call
    const describe = ({ id, points, units }: (typeof items)[number]) => ({
      id,
      name: wording('club', language).say(`item.${id}`),
      iconUrl: prizeArt(id),
      points,
      amount: toDecimal(units * playUnit(currency), currency),
    })
    const rows = state.db.all<{ id: number; item: string; at: number }>(
      'SELECT id, item, at FROM orders WHERE member = ? ORDER BY id DESC LIMIT 50',
      call.realMember().id,
    )
    const orders = rows.flatMap(({ id, item, at }) =>
      items
        .filter((each) => each.id === item)
        .map((each) => ({ ...describe(each), id, orderedAt: at })),
    )
    return { points: pointsOf(call), items: offered(call).map(describe), orders }
  },

  redeemPoints(call) {
    const { state, currency, body } = call
    const member = call.realMember().id
    once(call, (reference) => {
      const item = offered(call).find(({ id }) => id === body.id)
      if (!item) throw unavailable()
      if (pointsOf(call) < item.points) throw new Refusal('points.insufficient', 'Too few points.')
      const order = 'INSERT INTO orders (member, item, points, at) VALUES (?, ?, ?, ?)'
      state.db.run(order, member, item.id, item.points, state.now())
      post(state, { member, amount: item.units * playUnit(currency), kind: 'reward', reference })
      notify(state, member, 'order')
    })
  },
}
