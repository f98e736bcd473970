import { asciiDigits } from '#contract/digits.ts'
import { patterns } from '#contract/sign-up.ts'
import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { closeOverlay } from '#core/overlays.ts'
import { toast } from '#core/toasts.ts'
import { sendMobileCode, setEmail, setMobile, setPaymentPassword } from '#gateway/security.ts'
import { phoneFields, readPhone } from '#parts/forms/phone.ts'
import { codeField, createCodeSender } from '#parts/forms/sms-code.ts'
import { security } from './overview.ts'

/** An account that logs in only by SMS has none to give. */
export const asksPassword = () => security().$state.get().data?.hasPassword !== false

const password = { secret: true, when: asksPassword }

const blame = { 'security.password.wrong': 'password' } as const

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
  send: (values) => saved(setPaymentPassword(gateway(), values)),
})

export const emailForm = createForm({
  fields: {
    email: {
      rules: [(value) => (patterns.email.test(value) ? undefined : t('security.emailInvalid'))],
    },
    password,
  },
  blame,
  send: (values) => saved(setEmail(gateway(), values)),
})

export const mobileForm = createForm({
  draft: 'mobile',
  fields: { ...phoneFields, code: codeField, password },
  blame: {
    ...blame,
    'mobile.invalid': 'mobileNum',
    'security.mobile.taken': 'mobileNum',
    'verification.invalid': 'code',
  },
  send: async (values) => saved(setMobile(gateway(), await readPhone(values), values)),
})

export const mobileCode = createCodeSender({
  name: 'mobile',
  form: mobileForm,
  send: (phone) => sendMobileCode(gateway(), phone),
})
