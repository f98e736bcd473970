import KeyRound from 'virtual:icon/key-round'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import { useEffect } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $session } from '#core/session.ts'
import { Form, PasswordInput, Submit } from '#parts/forms/form.tsx'
import { member } from '#parts/player/account.ts'
import { type Security, security } from '#parts/player/security.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'
import { changePasswordForm as form, guardChangePassword } from './change-password-store.ts'
import { ForgotLink } from './help-links.tsx'
import { NewPassword } from './new-password.tsx'
import * as styles from './panel.module.css'
import { PanelPage, useResetMethods } from './panel.tsx'
import { accountName } from './saved-login.ts'
import { PasswordOwner } from './username-input.tsx'

/** A reset gives the account its first password, if it has somewhere to send the code or link. */
function NoPassword({ contacts }: { contacts?: Security }) {
  const canSet = useResetMethods().some(
    (method) => contacts?.[method === 'sms' ? 'mobile' : 'email'],
  )
  return (
    <State icon={KeyRound} title={t('password.none')} text={t('password.noneText')}>
      <ButtonLink href={canSet ? href('forgot') : href('security')}>
        {t(canSet ? 'password.set' : 'menu.security')}
      </ButtonLink>
      <Button variant="secondary" data-overlay="support">
        {t('shell.support')}
      </Button>
    </State>
  )
}

export function ChangePassword() {
  const name = useAtom($session) ? accountName() : ''
  const overview = useResource(security()).data
  const { hasPassword } = { ...useResource(member()).data, ...overview }
  useEffect(guardChangePassword, [])
  if (hasPassword === false) return <NoPassword contacts={overview} />
  return (
    <PanelPage art="lock" title={t('password.choose')} text={t('password.chooseText')}>
      <Form form={form}>
        <PasswordOwner name={name} />
        <PasswordInput
          form={form}
          name="oldPassword"
          label={t('password.old')}
          icon={KeyRound}
          autoComplete="current-password"
        />
        <NewPassword form={form} name="newPassword" label={t('password.new')} />
        <PasswordInput
          form={form}
          name="confirmNewPassword"
          label={t('password.confirm')}
          icon={LockKeyhole}
          autoComplete="new-password"
        />
        <Submit form={form}>{t('password.save')}</Submit>
      </Form>
      <p className={styles.switch}>
        <ForgotLink />
      </p>
    </PanelPage>
  )
}
