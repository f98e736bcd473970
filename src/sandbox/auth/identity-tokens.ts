import type { Caller } from '#sandbox/http/call.ts'
import { hashToken, newToken } from '#sandbox/state/secrets.ts'
import { checkCode, unverified } from './codes.ts'
import { findProof, type ProofKey, putProof, takeProof } from './proofs.ts'

type Place = Pick<Caller, 'state' | 'merchant'>

const lifetime = 300_000

const keyOf = (merchant: string, channel: string, token: string): ProofKey => ({
  merchant,
  purpose: `identity/${channel}`,
  subject: hashToken(token),
})

/** What the third-party stand-in gives for a consent or a confirmed number. */
export function issueIdentity({ state, merchant }: Place, channel: string, who: string): string {
  const token = newToken()
  putProof(state, keyOf(merchant, channel, token), who, lifetime)
  return token
}

/** Uses the token up, and returns whom it names. */
export function redeemIdentity({ state, merchant }: Place, channel: string, token = ''): string {
  const who = takeProof(state, keyOf(merchant, channel, token))
  if (!who) throw unverified()
  return who
}

/**
 * Refuses unless a code or an identity token proves the number. The result uses the proof up:
 * call it once nothing else can refuse, so that a mended form needs no second SMS.
 */
export function provePhone(
  { state, merchant }: Place,
  purpose: string,
  phone: string,
  { verificationCode, firebaseIdToken }: { verificationCode?: string; firebaseIdToken?: string },
): () => void {
  const key = firebaseIdToken
    ? keyOf(merchant, 'sms', firebaseIdToken)
    : { merchant, purpose, subject: phone }
  if (!firebaseIdToken) checkCode(state, key, verificationCode)
  else if (findProof(state, key)?.value !== phone) throw unverified()
  return () => {
    if (!takeProof(state, key)) throw unverified()
  }
}
