import { Refusal } from '#sandbox/refusal.ts'
import { checkPassword, hashToken } from '#sandbox/state/secrets.ts'
import type { State } from '#sandbox/state/state.ts'
import { countTry, findProof, putProof, takeProof } from './proofs.ts'

const mostTries = 5
const period = 15 * 60_000

/** Tries at one username's password. Unknown names count too, or a lock would tell which exist. */
export function attemptsAt(state: State, merchant: string, username: string) {
  // Hashed, since people type their password into the username field.
  const key = { merchant, purpose: 'attempts', subject: hashToken(username.toLowerCase()) }
  const failed = () => findProof(state, key)?.tries ?? 0
  function refuseIfLocked(): void {
    if (failed() < mostTries) return
    throw new Refusal('login.locked', 'Too many wrong tries.', { status: 429 })
  }
  return {
    failed,
    refuseIfLocked,
    /** Whether the password fits the hash. A wrong one is counted. */
    async check(password: string, hash: string | null | undefined): Promise<boolean> {
      const right = await checkPassword(password, hash)
      // Tries sent at once were all let in before any of them was counted.
      refuseIfLocked()
      if (right) return true
      if (!failed()) putProof(state, key, '', period)
      countTry(state, key)
      return false
    },
    forget: () => void takeProof(state, key),
  }
}
