import type { Phone } from '#contract/phone.ts'
import { gateway } from '#core/connection.ts'
import { readDraft, writeDraft } from '#core/drafts.ts'
import { FieldError, type Form } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { $session } from '#core/session.ts'
import { type CodePurpose, type PhoneProof, requestCode } from '#gateway/auth.ts'
import { codeOf, unreachable } from '#gateway/error.ts'
import type { PhoneName } from '#parts/forms/phone.ts'
import { createCodeSender } from '#parts/forms/sms-code.ts'
import { botFields } from './bot-check.ts'
import { fitsLoginRule } from './field-rules.ts'

/** Most brands text their own codes, so this is fetched on first use. */
const loadService = async () => (await import('./third-party.ts').catch(unreachable)).loadService()

export const phoneBlame = {
  'mobile.invalid': 'mobileNum',
  'mobile.taken': 'mobileNum',
  'verification.invalid': 'code',
  'verification.locked': 'code',
} as const

/** A platform's rule may count the leading zero, which the site leaves out. */
function requireLoginNumber({ number }: Phone): void {
  if ([number, `0${number}`].some((form) => fitsLoginRule('loginMobileNum', form))) return
  throw new FieldError('mobileNum', t('form.error.mobile.invalid'))
}

/** The platform's rule is about its own codes, and not an identity service's. */
function ownCode(code: string): PhoneProof {
  if (fitsLoginRule('verificationCode', code)) return { code }
  throw new FieldError('code', t('form.codeInvalid'))
}

/**
 * Verifies a form's number by SMS, through the gateway or the brand's identity service.
 * If `before` rejects, no code is sent.
 */
export function createPhoneCheck<Name extends string>(
  form: Form<Name | PhoneName>,
  purpose: CodePurpose,
  before?: () => Promise<void>,
) {
  const draft = `verification:${purpose}`
  /** A service takes a code once, and the form may be refused for some other field. */
  const tokens = new Map<string, string>()
  $session.listen(() => tokens.clear())

  async function viaService({ dialingCode, number }: Phone): Promise<undefined> {
    const verification = await (await loadService()).sendCode(`+${dialingCode}${number}`)
    writeDraft(draft, { verification })
  }

  async function send(phone: Phone): Promise<number | undefined> {
    if (purpose !== 'register') requireLoginNumber(phone)
    await before?.()
    if (brand().firebase?.phone) return viaService(phone)
    try {
      const wait = await requestCode(gateway(), purpose, phone, await botFields(`sms:${purpose}`))
      writeDraft(draft, undefined)
      return wait
    } catch (error) {
      if (codeOf(error) === 'sms.third.party') return viaService(phone)
      throw error
    }
  }

  async function prove(code: string): Promise<PhoneProof> {
    const { verification } = readDraft(draft)
    if (typeof verification !== 'string') return ownCode(code)
    const key = `${verification} ${code}`
    const idToken = tokens.get(key) ?? (await (await loadService()).confirmCode(verification, code))
    tokens.set(key, idToken)
    return { idToken }
  }

  const isBlind = purpose !== 'register'
  return { sender: createCodeSender({ name: purpose, form, send, isBlind }), prove }
}
