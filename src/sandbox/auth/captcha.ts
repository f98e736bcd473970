import { randomInt } from 'node:crypto'
import type { ValueOf } from '#contract/gateway.ts'
import { wording } from '#sandbox/content/wording.ts'
import type { Caller } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { newToken } from '#sandbox/state/secrets.ts'
import { captchaImage } from './captcha-image.ts'
import { putProof, takeProof } from './proofs.ts'

const lifetime = 300_000

export const asksForCaptcha = { value: { captcha: true } }

export function issueCaptcha(caller: Caller, kind = 'image'): ValueOf<'captcha'> {
  const { state, merchant, language } = caller
  const id = newToken()
  const keep = (answer: number) =>
    putProof(state, { merchant, purpose: 'captcha', subject: id }, String(answer), lifetime)
  if (kind === 'image') {
    const answer = randomInt(1000, 10_000)
    keep(answer)
    return { id, image: captchaImage(String(answer)) }
  }
  const [a, b] = [randomInt(10, 50), randomInt(2, 10)]
  keep(a + b)
  return { id, question: wording('auth', language).say('question', { a: `${a}`, b: `${b}` }) }
}

/** Right or wrong, a captcha is used up by one try. */
export function redeemCaptcha(
  { state, merchant }: Caller,
  { captcha, captchaId }: { captcha?: string; captchaId?: string },
): void {
  if (!captcha || !captchaId) {
    throw new Refusal('captcha.required', 'Answer a captcha.', asksForCaptcha)
  }
  if (takeProof(state, { merchant, purpose: 'captcha', subject: captchaId }) !== captcha) {
    throw new Refusal('captcha.invalid', 'The answer is wrong, used or expired.', asksForCaptcha)
  }
}
