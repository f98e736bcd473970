import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { CodeSender } from '#parts/forms/sms-code.ts'
import { useAtom } from '#parts/use-atom.ts'
import { isAgentPage } from './log-in.ts'
import * as styles from './panel.module.css'
import { PanelLink, useResetMethods } from './panel.tsx'

export function SupportLink({ children = t('shell.support') }: { children?: ReactNode }) {
  return (
    <button type="button" className={styles.link} data-overlay="support" aria-haspopup="dialog">
      {children}
    </button>
  )
}

/** Where the site cannot reset a password, customer service can. */
export function ForgotLink() {
  const text = t('auth.forgot')
  return useResetMethods().length ? (
    <PanelLink to="forgot">{text}</PanelLink>
  ) : (
    <SupportLink>{text}</SupportLink>
  )
}

/** The ways on once a code has been asked for, since none comes to a number without an account. */
export function NoCode({ sender }: { sender: CodeSender }) {
  if (!useAtom(sender.$state).note) return null
  return (
    <p className={styles.switch}>
      {t('auth.noCode')}
      {!isAgentPage() && href('register') && (
        <>
          <PanelLink to="register">{t('shell.register')}</PanelLink>
          <span aria-hidden>·</span>
        </>
      )}
      <SupportLink />
    </p>
  )
}
