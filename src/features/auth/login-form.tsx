import Info from 'virtual:icon/info'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import { useEffect } from 'react'
import { compactDigits } from '#contract/digits.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { Form, PasswordInput, Submit, Tick } from '#parts/forms/form.tsx'
import { OutboxHint } from '#parts/forms/outbox-hint.tsx'
import { loadNumberingPlans } from '#parts/forms/phone.ts'
import { DialingCode, PhoneInput } from '#parts/forms/phone-input.tsx'
import { SmsCode } from '#parts/forms/sms-code-input.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useFlag } from '#parts/use-flag.ts'
import { classes } from '#ui/classes.ts'
import { Callout } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { Captcha } from './captcha.tsx'
import { signUpRules } from './field-rules.ts'
import { ForgotLink, NoCode } from './help-links.tsx'
import { isAgentPage } from './log-in.ts'
import { looksLikeNumber } from './login-name.ts'
import { loginForm as form, loginChallenge, loginPhone, restoreLogin } from './login-store.ts'
import * as styles from './panel.module.css'
import { PanelLink } from './panel.tsx'
import { Shortcuts } from './shortcuts.tsx'
import { UsernameInput } from './username-input.tsx'

function LoginName() {
  const { username } = useAtom(form.$state).values
  const hasNumbers = [useFlag('MOBILENUMREG3'), useFlag('MOBILEVERCODELOGIN3')].includes(true)
  const isNumber = looksLikeNumber(username)
  const needsCode =
    isNumber && brand().dialingCodes.length > 1 && !/\+|^00/.test(compactDigits(username))
  // Only a head start: the submit reports a failure to load.
  useEffect(() => void (isNumber && loadNumberingPlans().catch(() => {})), [isNumber])
  return (
    <UsernameInput
      form={form}
      name="username"
      dir={isNumber ? 'ltr' : undefined}
      {...(hasNumbers && { label: t('auth.nameOrNumber') })}
      {...(needsCode && { icon: undefined, before: <DialingCode form={form} /> })}
    />
  )
}

export function LoginForm() {
  const hasSms = useFlag('MOBILEVERCODELOGIN3')
  const bySms = useAtom(form.$state).values.method === 'sms' && hasSms
  useEffect(() => void signUpRules().ensure(), [])
  return (
    <div className={classes(styles.panel, styles.entrance)}>
      {hasSms && (
        <Tabs
          label={t('auth.method')}
          value={bySms ? 'sms' : 'username'}
          onChange={(method) => form.set('method', method)}
          options={[
            { value: 'username', label: t('auth.byPassword') },
            { value: 'sms', label: t('auth.bySms') },
          ]}
        />
      )}
      <Form form={form} onOpen={restoreLogin}>
        {bySms ? (
          <>
            <PhoneInput form={form} />
            <SmsCode form={form} name="code" sender={loginPhone.sender} />
            <NoCode sender={loginPhone.sender} />
          </>
        ) : (
          <>
            <LoginName />
            <PasswordInput
              form={form}
              name="password"
              label={t('auth.password')}
              icon={LockKeyhole}
              autoComplete="current-password"
            />
            <Captcha form={form} name="captcha" challenge={loginChallenge} />
          </>
        )}
        <div className={styles.between}>
          <Tick form={form} name="remember">
            {t('auth.remember')}
          </Tick>
          <ForgotLink />
        </div>
        <Submit form={form} early>
          {t('shell.logIn')}
        </Submit>
      </Form>
      {!isAgentPage() && href('register') && (
        <p className={styles.switch}>
          {t('auth.noAccount')}
          <PanelLink to="register">{t('shell.register')}</PanelLink>
        </p>
      )}
      {bySms && <OutboxHint />}
      {!bySms && brand().demo && (
        <Callout icon={Info}>{t(isAgentPage() ? 'demo.agent' : 'demo.account')}</Callout>
      )}
      <Shortcuts />
    </div>
  )
}
