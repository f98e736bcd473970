import { Refusal } from '#sandbox/refusal.ts'
import type { State } from './state.ts'

export interface Posting {
  member: number
  /** Minor units: positive into the wallet, negative out of it. */
  amount: number
  /** `opening`, `bet`, `win`, or an area's own. Each `win` with a `game` can reach the winner board. */
  kind: string
  /** Unique for the member. Posting the same again changes nothing. */
  reference: string
  /** The game's id. */
  game?: string
}

export interface Receipt {
  /** Just after this posting, even when it is a repeat. */
  balance: number
  repeated: boolean
}

/** Minor units. */
export function balanceOf({ db }: State, member: number): number {
  const last = 'SELECT balance FROM ledger WHERE member = ? ORDER BY id DESC LIMIT 1'
  return db.get<{ balance: number }>(last, member)?.balance ?? 0
}

/** The only way money moves. Wrap several postings in `db.transaction` to make them one. */
export function post(state: State, { member, amount, kind, reference, game }: Posting): Receipt {
  const { db, now } = state
  return db.transaction(() => {
    const earlier = db.get<{ amount: number; kind: string; balance: number }>(
      'SELECT amount, kind, balance FROM ledger WHERE member = ? AND reference = ?',
      ...[member, reference],
    )
    if (earlier) {
      if (earlier.amount === amount && earlier.kind === kind) {
        return { balance: earlier.balance, repeated: true }
      }
      const message = `The reference "${reference}" was already used for another posting.`
      throw new Refusal('wallet.reference.reused', message, { status: 409 })
    }
    const balance = balanceOf(state, member) + amount
    if (!Number.isSafeInteger(amount) || !Number.isSafeInteger(balance)) {
      throw new Refusal('wallet.amount.invalid', `The wallet cannot move ${amount} minor units.`)
    }
    if (balance < 0) throw new Refusal('wallet.insufficient', 'The balance is too low.')
    db.run(
      'INSERT INTO ledger (member, amount, balance, kind, reference, game, at) VALUES (?, ?, ?, ?, ?, ?, ?)',
      ...[member, amount, balance, kind, reference, game ?? null, now()],
    )
    return { balance, repeated: false }
  })
}
