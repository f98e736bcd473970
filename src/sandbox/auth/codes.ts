import { randomInt } from 'node:crypto'
import type { Language } from '#contract/locales.ts'
import { internationalPhone, parsePhone } from '#contract/phone.ts'
import { wording } from '#sandbox/content/wording.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { sendMessage } from '#sandbox/state/outbox.ts'
import type { State } from '#sandbox/state/state.ts'
import { countTry, findProof, type ProofKey, putProof, takeProof } from './proofs.ts'

const lifetime = 120_000
const mostTries = 5

interface Sender {
  state: State
  merchant: string
  language: Language
}

const refusedUntil = (until: number, code: string, message: string) =>
  new Refusal(code, message, { status: 429, value: { until } })

/** The international form, under which every way of writing a number is one account. */
export function phoneOf(number: string | undefined, dialingCode: string | undefined): string {
  const phone = parsePhone(number ?? '', dialingCode ?? '')
  if (!phone) throw new Refusal('mobile.invalid', 'That is not a phone number.')
  return internationalPhone(phone)
}

/**
 * Texts a code that is good for one purpose, and returns when it expires. With `deliver` false it
 * acts the same and sends nothing, so that a caller cannot learn which numbers have an account.
 */
export function sendCode(sender: Sender, purpose: string, phone: string, deliver = true): number {
  const { state, merchant, language } = sender
  const key = { merchant, purpose, subject: phone }
  const last = findProof(state, key)
  if (last) throw refusedUntil(last.expires, 'sms.too.soon', 'The last code has not expired yet.')
  const code = String(randomInt(1_000_000)).padStart(6, '0')
  const text = wording('auth', language).say('sms', { code, name: state.merchant(merchant).name })
  if (deliver) sendMessage(state, { merchant, channel: 'sms', to: phone, text })
  return putProof(state, key, code, lifetime)
}

/** Refuses a code that is not the one sent. Call it outside a transaction, which would undo the count of tries. */
export function checkCode(state: State, key: ProofKey, code: string | undefined): void {
  const sent = findProof(state, key)
  if (sent && sent.tries >= mostTries) {
    throw refusedUntil(sent.expires, 'verification.locked', 'Too many wrong codes.')
  }
  if (sent && sent.value === code) return
  countTry(state, key)
  throw unverified()
}

export function unverified(): Refusal {
  return new Refusal('verification.invalid', 'The code is wrong, used or expired.')
}

/** As `checkCode`, and uses the code up. */
export function redeemCode(
  { state, merchant }: Omit<Sender, 'language'>,
  purpose: string,
  phone: string,
  code: string | undefined,
): void {
  const key = { merchant, purpose, subject: phone }
  checkCode(state, key, code)
  takeProof(state, key)
}
