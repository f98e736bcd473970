import { Refusal } from '#sandbox/refusal.ts'
import { hashToken } from '#sandbox/state/secrets.ts'
import type { State } from '#sandbox/state/state.ts'
import { countTry, findProof, putProof, takeProof } from './proofs.ts'

const mostTries = 5
const period = 15 * 60_000

/** Tries at one username's password. Unknown names count too, or a lock would tell which exist. */
export function attemptsAt(state: State, merchant: string, username: string) {
  // Hashed, since people type their password into the username field.
  const key = { merchant, purpose: 'attempts', subject: hashToken(username.toLowerCase()) }
  const failed = findProof(state, key)?.tries ?? 0
  return {
    failed,
    refuseIfLocked(): void {
      if (failed < mostTries) return
      throw new Refusal('login.locked', 'Too many wrong tries.', { status: 429 })
    },
    fail(): void {
      if (!findProof(state, key)) putProof(state, key, '', period)
      countTry(state, key)
    },
    forget: () => void takeProof(state, key),
  }
}
