import ChevronLeft from 'virtual:icon/chevron-left'
import ShieldCheck from 'virtual:icon/shield-check'
import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { page } from '#core/page.ts'
import { Logo } from '#parts/logo.tsx'
import { IconLink } from '#ui/button.tsx'
import { backTargets } from './back.ts'
import * as styles from './header.module.css'

interface Props {
  /** With a title, the header shows it and a back button in place of the logo. */
  title?: string
  /** For a screen with no menu, which is the usual way to safer play. */
  shield?: boolean
  children?: ReactNode
}

export function Header({ title, shield, children }: Props) {
  const backTo = backTargets[page().route]
  return (
    <header className={styles.header}>
      {title ? (
        <>
          <IconLink
            id="back"
            icon={ChevronLeft}
            size={26}
            label={t('common.back')}
            href={href(backTo ?? 'home')}
            data-back={backTo ? undefined : ''}
            className={styles.back}
          />
          <h1 className={styles.title}>{title}</h1>
        </>
      ) : (
        <a href={href('home')} className={styles.logo}>
          <Logo />
        </a>
      )}
      {children}
      {shield && (
        <IconLink icon={ShieldCheck} label={t('menu.saferPlay')} href={href('saferPlay')} />
      )}
    </header>
  )
}
