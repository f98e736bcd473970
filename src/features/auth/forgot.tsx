import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { Form, Submit } from '#parts/forms/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { ForgotForm } from './forgot-form.tsx'
import { linkResetForm as form } from './forgot-store.ts'
import { NewPassword } from './new-password.tsx'
import * as styles from './panel.module.css'
import { PanelLink, PanelPage } from './panel.tsx'

export function Forgot() {
  const hydrated = useHydrated()
  if (!useAtom($query).reset) {
    return (
      <PanelPage art="lock" title={t('password.getBack')} text={t('password.forgotText')}>
        <div className={hydrated ? undefined : styles.built}>
          <ForgotForm />
        </div>
      </PanelPage>
    )
  }
  return (
    <PanelPage art="lock" title={t('password.choose')} text={t('password.chooseText')}>
      <Form form={form}>
        <NewPassword form={form} name="newPassword" label={t('password.new')} />
        <Submit form={form}>{t('password.save')}</Submit>
      </Form>
      <p className={styles.switch}>
        <PanelLink to="forgot">{t('password.newLink')}</PanelLink>
      </p>
    </PanelPage>
  )
}
