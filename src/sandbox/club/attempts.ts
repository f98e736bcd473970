import { countTry, findProof, putProof, takeProof } from '#sandbox/auth/proofs.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { Member } from '#sandbox/state/members.ts'
import { checkPassword } from '#sandbox/state/secrets.ts'
import type { State } from '#sandbox/state/state.ts'

const mostTries = 5
const lockTime = 15 * 60_000

/** Refuses with `code` unless `typed` fits the hash, and locks after a run of wrong tries. */
export async function confirmSecret(
  state: State,
  member: Member,
  { code, typed, hash }: { code: string; typed: string; hash: string },
): Promise<void> {
  const key = { merchant: member.merchant, purpose: code, subject: String(member.id) }
  const run = findProof(state, key)
  if (run && run.tries >= mostTries) throw new Refusal('security.locked', 'Too many wrong tries.')
  if (!run) putProof(state, key, '', lockTime)
  // Counted before the slow check, so that tries sent at once count too.
  countTry(state, key)
  if (!(await checkPassword(typed, hash))) throw new Refusal(code, 'That is not the password.')
  takeProof(state, key)
}
