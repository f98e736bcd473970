import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { isAgentPage } from './log-in.ts'
import { LoginForm } from './login-form.tsx'
import { PanelPage } from './panel.tsx'

export function Login() {
  const isForAgents = isAgentPage()
  return (
    <PanelPage
      art={isForAgents ? 'crown' : 'chest'}
      title={t('auth.welcome')}
      text={t(isForAgents ? 'auth.agentLogInTo' : 'auth.logInTo', { name: brand().name })}
    >
      <LoginForm />
    </PanelPage>
  )
}
