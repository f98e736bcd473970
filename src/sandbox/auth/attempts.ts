import { Refusal } from '#sandbox/refusal.ts'
import type { Member } from '#sandbox/state/members.ts'
import { checkPassword, hashToken } from '#sandbox/state/secrets.ts'
import type { State } from '#sandbox/state/state.ts'
import { countTry, findProof, type ProofKey, putProof, takeProof } from './proofs.ts'

const mostTries = 5
const period = 15 * 60_000
const tooMany = 'Too many wrong tries.'

/** Counts the wrong tries at one secret, and refuses with `locked` after a run of them. */
function counter(state: State, key: ProofKey, locked: (value: { until: number }) => Refusal) {
  const failed = () => findProof(state, key)?.tries ?? 0
  function refuseIfLocked(): void {
    const run = findProof(state, key)
    if (run && run.tries >= mostTries) throw locked({ until: run.expires })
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

/** Tries at one username's password. Unknown names count too, or a lock would tell which exist. */
export function attemptsAt(state: State, merchant: string, username: string) {
  // Hashed, since people type their password into the username field.
  const key = { merchant, purpose: 'attempts', subject: hashToken(username.toLowerCase()) }
  return counter(
    state,
    key,
    (value) => new Refusal('login.locked', tooMany, { status: 429, value }),
  )
}

/** For a signed-in member: refuses with `code` unless `typed` fits the hash. */
export async function confirmSecret(
  state: State,
  member: Member,
  { code, typed, hash }: { code: string; typed: string; hash: string },
): Promise<void> {
  const key = { merchant: member.merchant, purpose: code, subject: String(member.id) }
  const attempts = counter(
    state,
    key,
    (value) => new Refusal('security.locked', tooMany, { value }),
  )
  attempts.refuseIfLocked()
  if (!(await attempts.check(typed, hash))) throw new Refusal(code, 'That is not the password.')
  attempts.forget()
}
