import type { GameType } from '#contract/categories.ts'
import type { Schema } from '#contract/gateway.ts'
import { gameById } from '#sandbox/catalogue/catalogue.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import type { State } from '#sandbox/state/state.ts'
import type { Reward } from './campaigns.ts'

export interface Progress {
  step: NonNullable<Schema<'Offer'>['step']>
  /** Minor units, once known. */
  amount?: number
  /** In the ledger, where it can be used only once. */
  reference: string
}

const WEEK = 7 * 86_400_000
const FIRST_MONDAY = Date.UTC(1970, 0, 5)
const REVIEW_TIME = 60_000
/** Half a per cent. */
const REBATE_DIVISOR = 200

/** The member's stake on each game of a type that they played in a period. */
function stakes(state: State, member: number, type: GameType, from = 0, to = Infinity): number[] {
  const rows = state.db.all<{ game: string; staked: number }>(
    `SELECT game, -sum(amount) AS staked FROM ledger
     WHERE member = ? AND kind = 'bet' AND at >= ? AND at < ? GROUP BY game`,
    ...[member, from, to],
  )
  const typeOf = (id: string) => gameById(state.catalogue, id)?.type
  return rows.filter(({ game }) => typeOf(game) === type).map(({ staked }) => staked)
}

/** Records a join or an application. False if there already is one. */
export function enter(state: State, member: number, promotion: string, remarks?: string): boolean {
  return !!state.db.run(
    'INSERT OR IGNORE INTO promotion_entries VALUES (?, ?, ?, (SELECT coalesce(max(id), 0) FROM ledger), ?)',
    ...[member, promotion, remarks ?? null, state.now()],
  ).changes
}

/** Where a member stands with a reward. Without one, where a newcomer would. */
export function progressOf(
  { state, currency }: { state: State; currency: string },
  { id, reward }: { id: string; reward: Reward },
  member = 0,
): Progress {
  const { db, now } = state
  const monday = now() - ((now() - FIRST_MONDAY) % WEEK)
  const reference = reward.by === 'rebate' ? `promotion:${id}:${monday}` : `promotion:${id}`
  const at = (step: Progress['step'], amount?: number) => ({ step, amount, reference })
  const full = (reward.units ?? 0) * playUnit(currency)

  const paid = db.get<{ amount: number }>(
    'SELECT amount FROM ledger WHERE member = ? AND reference = ?',
    ...[member, reference],
  )
  if (paid) return at('done', paid.amount)
  const entry = db.get<{ at: number; lastPosting: number }>(
    'SELECT at, last_posting AS lastPosting FROM promotion_entries WHERE member = ? AND promotion = ?',
    ...[member, id],
  )

  switch (reward.by) {
    case 'gift':
      return at('claim', full)
    case 'play':
      return at(stakes(state, member, reward.type).length >= reward.games ? 'claim' : 'wait', full)
    case 'application':
      return at(entry ? (now() - entry.at < REVIEW_TIME ? 'review' : 'claim') : 'apply', full)
    case 'rebate': {
      const staked = stakes(state, member, 'LIVE', monday - WEEK, monday)
      const amount = Math.floor(staked.reduce((sum, stake) => sum + stake, 0) / REBATE_DIVISOR)
      return amount ? at('claim', amount) : at('wait')
    }
    case 'match': {
      if (!entry) return at('join')
      const deposit = db.get<{ amount: number }>(
        "SELECT amount FROM ledger WHERE member = ? AND kind = 'deposit' AND id > ? ORDER BY id",
        ...[member, entry.lastPosting],
      )
      return deposit ? at('claim', Math.min(deposit.amount, full)) : at('wait')
    }
  }
}
