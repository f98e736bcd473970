import type { State } from '#sandbox/state/state.ts'

const day = 86_400_000
const spans = { day, week: 7 * day, month: 30 * day }
const coolingOff = day

const usage = {
  deposit: "SELECT sum(amount) AS n FROM ledger WHERE member = ? AND at > ? AND kind = 'deposit'",
  loss: 'SELECT sum(stake - win) AS n FROM rounds WHERE member = ? AND at > ?',
  time: 'SELECT count(DISTINCT at / 60000) AS n FROM rounds WHERE member = ? AND at > ?',
}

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
export function limitsOf({ db, now }: State, member: number): Limit[] {
  const rows = db.all<Omit<Limit, 'used'>>(
    `SELECT kind, period, value, next_value AS nextValue, changes_at AS changesAt
     FROM limits WHERE member = ? ORDER BY kind`,
    member,
  )
  return rows.flatMap((row) => {
    const isDue = row.changesAt !== null && row.changesAt <= now()
    const value = isDue ? row.nextValue : row.value
    if (value === null) return []
    const used = db.get<{ n: number | null }>(usage[row.kind], member, now() - spans[row.period])
    return [
      { ...row, value, used: used?.n ?? 0, ...(isDue && { nextValue: null, changesAt: null }) },
    ]
  })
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
  else if (old) store(old.value, value, state.now() + coolingOff)
}
