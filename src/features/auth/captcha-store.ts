import { atom } from 'nanostores'
import { compactDigits } from '#contract/digits.ts'
import { gateway } from '#core/connection.ts'
import type { FieldSpec } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { $session } from '#core/session.ts'
import { storedRecord } from '#core/storage.ts'
import { type Captcha, type CaptchaAnswer, getCaptcha } from '#gateway/auth.ts'
import { GatewayError } from '#gateway/error.ts'

interface ChallengeState {
  asked: boolean
  kind: 'image' | 'question'
  captcha?: Captcha
  error?: unknown
}

export type Challenge = ReturnType<typeof createChallenge>

/** A form's captcha. `clearAnswer` empties its field whenever the captcha is replaced. */
export function createChallenge(clearAnswer: () => void) {
  const unasked: ChallengeState = { asked: false, kind: 'image' }
  const $state = atom(unasked)
  // Not at an expiry, which may come while the form is being filled in.
  $session.listen((session) => session && $state.set(unasked))

  async function renew(kind = $state.get().kind): Promise<void> {
    const loading = { asked: true, kind }
    $state.set(loading)
    clearAnswer()
    const outcome = await getCaptcha(gateway(), kind).then(
      (captcha) => ({ captcha }),
      (error: unknown) => ({ error }),
    )
    if ($state.get() === loading) $state.set({ ...loading, ...outcome })
  }

  return {
    $state,
    renew,
    field: {
      secret: true,
      clean: compactDigits,
      when: () => $state.get().asked,
      rules: [(value) => (/^\d{1,6}$/.test(value) ? undefined : t('form.codeInvalid'))],
    } satisfies FieldSpec<string>,
    /** Makes a call with the answer. A captcha is good for one try, so a failure brings a new one. */
    async guard<Result>(typed: string, call: (answer: CaptchaAnswer) => Promise<Result>) {
      try {
        return await call(typed ? { captcha: typed, captchaId: $state.get().captcha?.id } : {})
      } catch (error) {
        const isAsked = error instanceof GatewayError && storedRecord(error.value).captcha
        if (isAsked || typed) renew()
        throw error
      }
    },
  }
}

export const captchaBlame = { 'captcha.required': 'captcha', 'captcha.invalid': 'captcha' } as const
