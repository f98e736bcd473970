import KeyRound from 'virtual:icon/key-round'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import Mail from 'virtual:icon/mail'
import { type ReactNode, useEffect } from 'react'
import type { Form as FormStore } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { Form, Input, PasswordInput, Submit } from '#parts/forms/form.tsx'
import { OutboxHint } from '#parts/forms/outbox-hint.tsx'
import { PhoneInput } from '#parts/forms/phone-input.tsx'
import { SmsCode } from '#parts/forms/sms-code-input.tsx'
import { Sheet } from '#ui/sheet.tsx'
import {
  asksPassword,
  emailForm,
  mobileCode,
  mobileForm,
  offerGivenMobile,
  paymentPasswordForm,
} from './forms.ts'

export type Setting = 'paymentPassword' | 'email' | 'mobile'

function Guarded<Name extends string>(props: {
  form: FormStore<Name | 'password'>
  children: ReactNode
}) {
  const { form, children } = props
  return (
    <Form form={form}>
      {children}
      {asksPassword() && (
        <PasswordInput
          form={form}
          name="password"
          label={t('security.password')}
          icon={LockKeyhole}
          autoComplete="current-password"
        />
      )}
      <Submit form={form}>{t('security.save')}</Submit>
    </Form>
  )
}

export function SettingSheet({ setting }: { setting: Setting }) {
  const title = t(`security.${setting}`)
  useEffect(() => {
    if (setting === 'mobile') offerGivenMobile()
  }, [setting])
  return (
    <Sheet title={title}>
      {setting === 'paymentPassword' && (
        <Guarded form={paymentPasswordForm}>
          <PasswordInput
            form={paymentPasswordForm}
            name="paymentPassword"
            label={title}
            hint={t('security.sixDigits')}
            icon={KeyRound}
            inputMode="numeric"
            autoComplete="off"
          />
        </Guarded>
      )}
      {setting === 'email' && (
        <Guarded form={emailForm}>
          <Input
            form={emailForm}
            name="email"
            label={title}
            icon={Mail}
            type="email"
            autoComplete="email"
          />
        </Guarded>
      )}
      {setting === 'mobile' && (
        <Guarded form={mobileForm}>
          <PhoneInput form={mobileForm} />
          <SmsCode form={mobileForm} name="code" sender={mobileCode} />
        </Guarded>
      )}
      {setting === 'mobile' && <OutboxHint />}
    </Sheet>
  )
}
