import { ChevronLeft } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Logo } from '#parts/logo.tsx'
import { IconLink } from '#ui/button.tsx'
import styles from './header.module.css'

interface Props {
  /** With a title, the header shows it and a back button in place of the logo. */
  title?: string
  /** Back leads home instead of to the page before. */
  backHome?: boolean
  children?: ReactNode
}

export function Header({ title, backHome, children }: Props) {
  return (
    <header className={styles.header}>
      {title ? (
        <>
          <IconLink
            icon={ChevronLeft}
            size={26}
            label={t('common.back')}
            href={href('home')}
            data-back={backHome ? undefined : ''}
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
    </header>
  )
}
