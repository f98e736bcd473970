import LinkBroken from 'virtual:icon/link-broken'
import { useEffect } from 'react'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { Form, Submit } from '#parts/forms/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { ButtonLink } from '#ui/button.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import { ForgotForm } from './forgot-form.tsx'
import { $resetMethod, linkResetForm as form, resetLink } from './forgot-store.ts'
import { SupportLink } from './help-links.tsx'
import { NewPassword } from './new-password.tsx'
import * as styles from './panel.module.css'
import { PanelLink, PanelPage } from './panel.tsx'
import { PasswordOwner } from './username-input.tsx'

function FromLink({ token }: { token: string }) {
  const link = useResource(resetLink(token))
  const { name, isDead } = link.data ?? {}
  // The player who came by a link will want another, and not an SMS.
  useEffect(() => $resetMethod.set('email'), [])
  if (isDead) {
    return (
      <State icon={LinkBroken} title={t('password.error.reset.invalid')}>
        <ButtonLink href={href('forgot')} data-replace>
          {t('password.newLink')}
        </ButtonLink>
        <ButtonLink variant="secondary" href={href('login')}>
          {t('shell.logIn')}
        </ButtonLink>
        <SupportLink />
      </State>
    )
  }
  const text = name ? t('password.forAccount', { name }) : t('password.chooseText')
  return (
    <PanelPage art="lock" title={t('password.choose')} text={text}>
      <Await state={link} skeleton={<SkeletonRows rows={2} height={76} />}>
        {() => (
          <Form form={form}>
            {name && <PasswordOwner name={name} />}
            <NewPassword form={form} name="newPassword" label={t('password.new')} />
            <Submit form={form}>{t('password.save')}</Submit>
          </Form>
        )}
      </Await>
      <p className={styles.switch}>
        <PanelLink to="forgot">{t('password.newLink')}</PanelLink>
        <span aria-hidden>·</span>
        <SupportLink />
      </p>
    </PanelPage>
  )
}

export function Forgot() {
  const hydrated = useHydrated()
  const { reset } = useAtom($query)
  if (reset) return <FromLink token={reset} />
  return (
    <PanelPage art="lock" title={t('password.getBack')} text={t('password.forgotText')}>
      <div className={hydrated ? undefined : styles.built}>
        <ForgotForm />
      </div>
    </PanelPage>
  )
}
