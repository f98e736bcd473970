import { t } from '#core/i18n.ts'
import { page } from '#core/page.ts'
import { PanelSheet } from './panel-sheet.tsx'
import { RegisterForm } from './register-form.tsx'

function RegisterSheet() {
  return (
    <PanelSheet panel="register" title={t('shell.register')}>
      <RegisterForm />
    </PanelSheet>
  )
}

/** The popup's view, with the brand's own fields if it has any. */
export async function loadRegisterSheet() {
  const address = page().site.signUp
  if (!address) return RegisterSheet
  const [{ WithOwnFields }, { default: signUp }] = await Promise.all([
    import('./own-fields.tsx'),
    import(/* @vite-ignore */ address),
  ])
  return () => (
    <WithOwnFields signUp={signUp}>
      <RegisterSheet />
    </WithOwnFields>
  )
}
