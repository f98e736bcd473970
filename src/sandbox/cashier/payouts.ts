import { post } from '#sandbox/state/ledger.ts'
import type { State } from '#sandbox/state/state.ts'

const paidAfter = 5 * 60_000

interface Withdrawal {
  id: number
  member: number
  /** JSON, as it was when the player asked. */
  account: string
  amount: number
  status: 'pending' | 'paid' | 'cancelled' | 'failed'
  at: number
}

/** Newest first. One that nobody stops counts as paid after a while. */
export function withdrawalsBy(
  { db, now }: State,
  column: 'member' | 'status',
  value: number | Withdrawal['status'],
): Withdrawal[] {
  return db.all(
    `SELECT id, member, account, amount, at,
       CASE WHEN cancelled THEN 'cancelled' WHEN rejected THEN 'failed'
         WHEN at <= ? THEN 'paid' ELSE 'pending' END AS status
     FROM withdrawals WHERE ${column} = ? ORDER BY id DESC`,
    ...[now() - paidAfter, value],
  )
}

/** Ends a pending withdrawal, and returns its money to the wallet. Call it in a transaction. */
export function refund(state: State, withdrawal: Withdrawal, how: 'cancelled' | 'rejected'): void {
  const { id, member, amount } = withdrawal
  state.db.run(`UPDATE withdrawals SET ${how} = 1 WHERE id = ?`, id)
  post(state, { member, amount, kind: 'withdrawal', reference: `withdrawal:${id}:${how}` })
}

/** As an operator's back office would. False if it is not pending. */
export function rejectWithdrawal(state: State, id: number): boolean {
  return state.db.transaction(() => {
    const found = withdrawalsBy(state, 'status', 'pending').find((each) => each.id === id)
    if (found) refund(state, found, 'rejected')
    return !!found
  })
}
