import KeyRound from 'virtual:icon/key-round'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import { useEffect } from 'react'
import { t } from '#core/i18n.ts'
import { $session } from '#core/session.ts'
import { Form, PasswordInput, Submit } from '#parts/forms/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { changePasswordForm as form, guardChangePassword } from './change-password-store.ts'
import { NewPassword } from './new-password.tsx'
import * as styles from './panel.module.css'
import { PanelLink, PanelPage, useResetMethods } from './panel.tsx'

export function ChangePassword() {
  const username = useAtom($session)?.userName ?? ''
  const canReset = useResetMethods().length > 0
  useEffect(guardChangePassword, [])
  return (
    <PanelPage art="lock" title={t('password.choose')} text={t('password.chooseText')}>
      <Form form={form}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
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
      {canReset && (
        <p className={styles.switch}>
          <PanelLink to="forgot">{t('auth.forgot')}</PanelLink>
        </p>
      )}
    </PanelPage>
  )
}
