import { Info, LockKeyhole, UserRound } from 'lucide-react'
import { useEffect } from 'react'
import { t } from '#core/i18n.ts'
import { loginForm as form, leaveLogin } from '#core/login.ts'
import { brand } from '#core/page.ts'
import { $session } from '#core/session.ts'
import { Form, Input, PasswordInput, Submit, Tick } from '#parts/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Callout } from '#ui/state.tsx'
import styles from './login.module.css'

export function Login() {
  const session = useAtom($session)
  useEffect(() => {
    if (session) leaveLogin()
  }, [session])
  return (
    <div className={styles.login}>
      <div className={styles.hero}>
        <h2>{t('auth.welcome')}</h2>
        <p>{t('auth.logInTo', { name: brand().name })}</p>
      </div>
      <Form form={form}>
        <Input
          form={form}
          name="username"
          label={t('auth.username')}
          icon={UserRound}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
        />
        <PasswordInput
          form={form}
          name="password"
          label={t('auth.password')}
          icon={LockKeyhole}
          autoComplete="current-password"
        />
        <Tick form={form} name="remember">
          {t('auth.remember')}
        </Tick>
        <Submit form={form}>{t('shell.logIn')}</Submit>
      </Form>
      {brand().demo && <Callout icon={Info}>{t('demo.account')}</Callout>}
    </div>
  )
}
