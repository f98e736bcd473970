import { post } from '#sandbox/state/ledger.ts'
import { addMember, type Member, memberByName } from '#sandbox/state/members.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import type { State } from '#sandbox/state/state.ts'

export const DAY = 86_400_000

/** Days since joining and since playing, then play units deposited, staked and won. */
const samples = [
  { joined: 45, played: 0.2, deposit: 400, bet: 360, win: 310 },
  { joined: 21, played: 3, deposit: 250, bet: 180, win: 205 },
  { joined: 14, played: 12, deposit: 120, bet: 90, win: 64 },
  { joined: 5, played: 0.5, deposit: 80, bet: 55, win: 42, via: 'sample1' },
  { joined: 0.7, played: 0.6, deposit: 30, bet: 12, win: 9 },
]

/** Gives `agent1` members with real ledgers, on first need. They have no password, so cannot log in. */
export function seedTeam(state: State, { id, username, merchant }: Member): void {
  if (username !== 'agent1') return
  const unit = playUnit(state.merchant(merchant).currency)
  const daysAgo = (days: number) => ({ ...state, now: () => Math.round(state.now() - days * DAY) })
  state.db.transaction(() => {
    for (const [index, { joined, played, via, deposit, bet, win }] of samples.entries()) {
      const username = `sample${index + 1}`
      if (memberByName(state, merchant, username)) continue
      const referrer = via ? memberByName(state, merchant, via)?.id : id
      const member = addMember(daysAgo(joined), { merchant, username, type: 0, referrer })
      for (const [kind, units] of Object.entries({ deposit, bet: -bet, win })) {
        post(daysAgo(played), { member, kind, amount: units * unit, reference: `sample:${kind}` })
      }
    }
  })
}

/** Starts a query with `team`: everyone below the member whose id is its first parameter. */
export const withTeam = `WITH RECURSIVE team (id, account, joined, depth) AS (
  SELECT id, username, created, 1 FROM members WHERE referrer = ?
  UNION ALL
  SELECT members.id, username, created, depth + 1 FROM members JOIN team ON referrer = team.id
)`

interface Teammate {
  account: string
  depth: number
  joined: number
  deposits: number
  turnover: number
  payouts: number
}

/** Everyone below a member, with their ledger's totals since a time, by turnover. */
export function teamOf({ db }: State, member: number, since: number): Teammate[] {
  return db.all(
    `${withTeam}
     SELECT account, depth, joined,
       coalesce(sum(amount) FILTER (WHERE kind = 'deposit'), 0) AS deposits,
       coalesce(-sum(amount) FILTER (WHERE kind = 'bet'), 0) AS turnover,
       coalesce(sum(amount) FILTER (WHERE kind = 'win'), 0) AS payouts
     FROM team LEFT JOIN ledger ON ledger.member = team.id AND at >= ?
     GROUP BY team.id ORDER BY turnover DESC, account`,
    ...[member, since],
  )
}
