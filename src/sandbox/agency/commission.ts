import { post } from '#sandbox/state/ledger.ts'
import { isAgent, type Member } from '#sandbox/state/members.ts'
import type { State } from '#sandbox/state/state.ts'
import { type ContractKind, tiersOf } from './contracts.ts'
import { withTeam } from './team.ts'

/** A period is named by this many letters of an ISO time, so it is an hour, day or month in UTC. */
const letters = { hourly: 13, salary: 10, dividend: 7 }

function periodStart(kind: ContractKind, time: number): number {
  const period = new Date(time).toISOString().slice(0, letters[kind])
  return Date.parse(period + '0000-01-01T00:00:00Z'.slice(period.length))
}

interface Play {
  period: string
  turnover: number
  payouts: number
  active: number
}

function playByPeriod({ db }: State, agent: number, kind: ContractKind, span: [number, number]) {
  return db.all<Play>(
    `${withTeam}
     SELECT substr(strftime('%Y-%m-%dT%H', at / 1000, 'unixepoch'), 1, ?) AS period,
       coalesce(-sum(amount) FILTER (WHERE kind = 'bet'), 0) AS turnover,
       coalesce(sum(amount) FILTER (WHERE kind = 'win'), 0) AS payouts,
       count(DISTINCT member) FILTER (WHERE kind = 'bet') AS active
     FROM team JOIN ledger ON ledger.member = team.id AND at >= ? AND at < ?
     GROUP BY period ORDER BY period`,
    ...[agent, letters[kind], ...span],
  )
}

function earned(kind: ContractKind, currency: string, { turnover, payouts, active }: Play): number {
  const tier = tiersOf(kind, currency).findLast(
    (tier) => turnover >= tier.turnover && active >= tier.activeMembers,
  )
  const base = kind === 'dividend' ? Math.max(0, turnover - payouts) : turnover
  return Number((BigInt(base) * BigInt(tier?.basisPoints ?? 0)) / 10_000n)
}

/**
 * Pays what an agent's accepted contracts have earned in the periods that have ended. The sandbox
 * runs no timers, so this is called wherever the agent would see the money.
 */
export function payCommission(state: State, member: Member): void {
  if (!isAgent(member)) return
  const { db, now } = state
  const { currency } = state.merchant(member.merchant)
  const accepted = db.all<{ kind: ContractKind; since: number }>(
    'SELECT kind, max(at, paid_until) AS since FROM contract_answers WHERE agent = ? AND accepted',
    member.id,
  )
  for (const { kind, since } of accepted) {
    const until = periodStart(kind, now())
    if (until <= since) continue
    db.transaction(() => {
      for (const play of playByPeriod(state, member.id, kind, [since, until])) {
        const amount = earned(kind, currency, play)
        const reference = `commission:${kind}:${play.period}`
        if (amount) post(state, { member: member.id, amount, kind: 'commission', reference })
      }
      const paid = 'UPDATE contract_answers SET paid_until = ? WHERE agent = ? AND kind = ?'
      db.run(paid, until, member.id, kind)
    })
  }
}
