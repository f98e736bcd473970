import { confirmSecret } from '#sandbox/auth/attempts.ts'
import type { Member } from '#sandbox/state/members.ts'
import type { State } from '#sandbox/state/state.ts'

export function paymentPasswordHash({ db }: State, member: number): string | undefined {
  const sql = 'SELECT hash FROM payment_passwords WHERE member = ?'
  return db.get<{ hash: string }>(sql, member)?.hash
}

export function storePaymentPassword({ db }: State, member: number, hash: string): void {
  db.run('INSERT OR REPLACE INTO payment_passwords VALUES (?, ?)', member, hash)
}

/** Passes when the member has set none. Refuses with `payment.password.wrong` or `security.locked`. */
export async function confirmPaymentPassword(state: State, member: Member, typed = '') {
  const hash = paymentPasswordHash(state, member.id)
  if (hash) await confirmSecret(state, member, { code: 'payment.password.wrong', typed, hash })
}
