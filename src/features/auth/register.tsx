import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { PanelPage } from './panel.tsx'
import { RegisterForm } from './register-form.tsx'

export function Register() {
  const { name, minimumAge: age } = brand()
  return (
    <PanelPage art="crown" title={t('signup.join', { name })} text={t('signup.intro', { age })}>
      <RegisterForm />
    </PanelPage>
  )
}
