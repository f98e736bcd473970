import Headset from 'virtual:icon/headset'
import Mail from 'virtual:icon/mail'
import MailCheck from 'virtual:icon/mail-check'
import { useState } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { siteConfig } from '#core/site-config.ts'
import { Form, Input, Submit } from '#parts/forms/form.tsx'
import { OutboxHint } from '#parts/forms/outbox-hint.tsx'
import { PhoneInput } from '#parts/forms/phone-input.tsx'
import { SmsCode } from '#parts/forms/sms-code-input.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { $resetMethod, emailResetForm, resetPhone, smsResetForm } from './forgot-store.ts'
import { NoCode, SupportLink } from './help-links.tsx'
import { NewPassword } from './new-password.tsx'
import * as styles from './panel.module.css'
import { useResetMethods } from './panel.tsx'
import { PasswordOwner, UsernameInput } from './username-input.tsx'

const labels = { sms: 'auth.bySms', email: 'password.byEmail' } as const

/** The gateway may have switched off the method that the page was built with. */
const learnMethods = () => siteConfig().ensure()

function BySms() {
  const form = smsResetForm
  return (
    <Form form={form} onOpen={learnMethods}>
      <PhoneInput form={form} />
      <SmsCode form={form} name="code" sender={resetPhone.sender} />
      <NoCode sender={resetPhone.sender} />
      <PasswordOwner name={useAtom(form.$state).values.mobileNum} />
      <NewPassword form={form} name="newPassword" label={t('password.new')} />
      <Submit form={form} early>
        {t('password.save')}
      </Submit>
    </Form>
  )
}

function ByEmail() {
  const form = emailResetForm
  const [isSent, setSent] = useState(false)
  if (isSent) {
    return (
      <State
        icon={MailCheck}
        tone="success"
        title={t('password.checkMail')}
        text={t('password.mailSent')}
      >
        <Button variant="secondary" onClick={() => setSent(false)}>
          {t('password.newLink')}
        </Button>
      </State>
    )
  }
  return (
    <Form form={form} onOpen={learnMethods} onSent={() => setSent(true)}>
      <UsernameInput form={form} name="username" />
      <Input
        form={form}
        name="email"
        label={t('signup.field.email')}
        icon={Mail}
        type="email"
        autoComplete="email"
      />
      <Submit form={form} early>
        {t('password.sendLink')}
      </Submit>
    </Form>
  )
}

export function ForgotForm() {
  const methods = useResetMethods()
  const chosen = useAtom($resetMethod)
  const method = methods.find((each) => each === chosen) ?? methods[0]
  if (!method) {
    return (
      <State icon={Headset} title={t('password.askSupport')}>
        <Button data-overlay="support">{t('password.contact')}</Button>
      </State>
    )
  }
  return (
    <div className={styles.panel}>
      {methods.length > 1 && (
        <Tabs
          label={t('auth.method')}
          value={method}
          onChange={(value) => $resetMethod.set(value)}
          options={methods.map((value) => ({ value, label: t(labels[value]) }))}
        />
      )}
      {method === 'sms' ? <BySms /> : <ByEmail />}
      <p className={styles.switch}>
        {t('password.noContact')}
        <SupportLink />
      </p>
      <ButtonLink variant="secondary" href={href('home')} data-replace>
        {t('common.cancel')}
      </ButtonLink>
      <OutboxHint />
    </div>
  )
}
