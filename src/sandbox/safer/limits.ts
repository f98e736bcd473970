import type { State } from '#sandbox/state/state.ts'

const minute = 60_000
const day = 86_400_000
const spans = { day, week: 7 * day, month: 30 * day }
const coolingOff = day

/** What counts towards each kind of limit, in minor units or milliseconds. */
const usage = {
  deposit: "SELECT at, amount AS n FROM ledger WHERE member = ? AND at > ? AND kind = 'deposit'",
  loss: 'SELECT at, stake - win AS n FROM rounds WHERE member = ? AND at > ?',
  time: 'SELECT at, length AS n FROM play_time WHERE member = ? AND at > ?',
}

/** The session's clock and the time limit both go by this sum, and so they agree. */
export function usedSince({ db }: State, member: number, kind: LimitKey['kind'], since: number) {
  const sum = `SELECT sum(n) AS n FROM (${usage[kind]})`
  return db.get<{ n: number | null }>(sum, member, since)?.n ?? 0
}

const inUnits = (kind: LimitKey['kind'], sum: number) =>
  kind === 'time' ? Math.floor(sum / minute) : sum

export interface LimitKey {
  kind: keyof typeof usage
  period: keyof typeof spans
}

/** In minor units, or minutes. */
interface Limit extends LimitKey {
  value: number
  used: number
  nextValue: number | null
  changesAt: number | null
}

/** The limits in force, after any change whose wait is over. */
export function limitsOf(state: State, member: number): Limit[] {
  const { db, now } = state
  const rows = db.all<Omit<Limit, 'used'>>(
    `SELECT kind, period, value, next_value AS nextValue, changes_at AS changesAt
     FROM limits WHERE member = ? ORDER BY kind`,
    member,
  )
  return rows.flatMap((row) => {
    const isDue = row.changesAt !== null && row.changesAt <= now()
    const value = isDue ? row.nextValue : row.value
    if (value === null) return []
    const used = inUnits(row.kind, usedSince(state, member, row.kind, now() - spans[row.period]))
    return [{ ...row, value, used, ...(isDue && { nextValue: null, changesAt: null }) }]
  })
}

/**
 * When a limit that has no room for `adding` next has some, as what was used grows too old to count
 * or a change falls due. It is a whole minute, as players are shown. There may be no such time.
 */
export function nextRoom({ db, now }: State, member: number, limit: Limit, adding: number) {
  const { kind, period, value, nextValue, changesAt } = limit
  const rows = db.all<{ at: number; n: number }>(usage[kind], member, now() - spans[period])
  const events = rows.map(({ at, n }) => ({ at: at + spans[period], n }))
  if (changesAt) events.push({ at: changesAt, n: 0 })
  events.sort((a, b) => a.at - b.at)
  let sum = rows.reduce((total, { n }) => total + n, 0)
  for (const { at, n } of events) {
    sum -= n
    const most = changesAt && changesAt <= at ? (nextValue ?? Infinity) : value
    if (inUnits(kind, sum) + adding <= most) return Math.ceil(at / minute) * minute
  }
  return undefined
}

/** Tightening is immediate and drops any change that waits. Loosening waits, so it is never done in the heat of play. */
export function changeLimit(state: State, member: number, key: LimitKey, value: number | null) {
  const { kind, period } = key
  const old = limitsOf(state, member).find((each) => each.kind === kind && each.period === period)
  const store = (...values: (number | null)[]) =>
    state.db.run(
      'INSERT OR REPLACE INTO limits VALUES (?, ?, ?, ?, ?, ?)',
      member,
      kind,
      period,
      ...values,
    )
  if (value !== null && value <= (old?.value ?? value)) store(value, null, null)
  // The same change, sent again after a lost answer, does not start its wait anew.
  else if (old && !(old.changesAt && old.nextValue === value)) {
    store(old.value, value, state.now() + coolingOff)
  }
}
