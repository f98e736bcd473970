import { asciiDigits } from '#contract/digits.ts'
import { patterns } from '#contract/sign-up.ts'
import { gateway } from '#core/connection.ts'
import { createForm, type Form } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { orFindOut } from '#core/lost-answer.ts'
import { closeOverlay } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { toast } from '#core/toasts.ts'
import { sendMobileCode, setEmail, setMobile, setPaymentPassword } from '#gateway/security.ts'
import { type PhoneName, phoneFields, readPhone } from '#parts/forms/phone.ts'
import { sendOnce } from '#parts/forms/send-once.ts'
import { codeField, createCodeSender } from '#parts/forms/sms-code.ts'
import { compareSecurity, type Security, security } from '#parts/player/security.ts'

/** An account that logs in only by SMS or socially has none to give. */
export const asksPassword = () => security().$state.get().data?.hasPassword !== false

const password = { secret: true, when: asksPassword }

const blame = { 'security.password.wrong': 'password' } as const

/** Two values can look alike when masked, so no difference proves nothing. */
const changeOf = (name: keyof Security) =>
  compareSecurity((before, after) => before[name] !== after[name] || undefined)

async function saved(change: Promise<void>): Promise<void> {
  await change
  security.expire()
  toast(t('security.saved'), { tone: 'success' })
  await closeOverlay('security')
}

export const paymentPasswordForm = createForm({
  fields: {
    paymentPassword: {
      secret: true,
      clean: asciiDigits,
      rules: [(value) => (/^\d{6}$/.test(value) ? undefined : t('security.sixDigits'))],
    },
    password,
  },
  blame,
  send: (values) =>
    saved(orFindOut(setPaymentPassword(gateway(), values), changeOf('hasPaymentPassword'))),
})

export const emailForm = createForm({
  fields: {
    email: {
      rules: [(value) => (patterns.email.test(value) ? undefined : t('security.emailInvalid'))],
    },
    password,
  },
  blame,
  send: (values) => saved(orFindOut(setEmail(gateway(), values), changeOf('email'))),
})

export const mobileForm: Form<PhoneName | 'code' | 'password'> = createForm({
  draft: 'mobile',
  fields: { ...phoneFields, code: codeField, password },
  blame: {
    ...blame,
    'mobile.invalid': 'mobileNum',
    'security.mobile.taken': 'mobileNum',
    'verification.invalid': 'code',
    'verification.locked': 'code',
  },
  send: async (values) =>
    saved(
      sendOnce(setMobile(gateway(), await readPhone(values), values), {
        name: 'mobile',
        form: mobileForm,
        findOut: changeOf('mobile'),
        spent: 'verification.invalid',
        doubt: t('security.maybeSaved'),
      }),
    ),
})

/** Starts an empty form with the number that was given at sign-up. */
export function offerGivenMobile(): void {
  const given = security().$state.get().data?.mobileToVerify
  if (!given || mobileForm.$state.get().values.mobileNum) return
  // Under another country's code, the same digits would be a stranger's number.
  if (!brand().dialingCodes.includes(given.dialingCode)) return
  mobileForm.set('dialingCode', given.dialingCode)
  mobileForm.set('mobileNum', given.number)
}

export const mobileCode = createCodeSender({
  name: 'mobile',
  form: mobileForm,
  send: (phone) => sendMobileCode(gateway(), phone),
})
