import ChevronLeft from 'virtual:icon/chevron-left'
import ShieldCheck from 'virtual:icon/shield-check'
import type { ReactNode } from 'react'
import type { Layout } from '#contract/page.ts'
import type { RouteName } from '#contract/routes.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Logo } from '#parts/logo.tsx'
import { IconLink } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import * as styles from './header.module.css'

interface Props {
  title?: string
  layout: Layout
  /** Where the back button leads if the visit began on this page. Home when absent. */
  backTo?: RouteName
  /** The account bar. */
  children?: ReactNode
}

function Back({ to }: { to?: RouteName }) {
  return (
    <IconLink
      id="back"
      icon={ChevronLeft}
      size={26}
      label={t('common.back')}
      href={href(to ?? 'home') ?? href('home')}
      data-back=""
      className={styles.back}
    />
  )
}

export function Header({ title, layout, backTo, children }: Props) {
  const isForm = layout === 'form'
  const hasTitle = layout === 'inner' || isForm
  return (
    <header
      data-part="header"
      data-keep="header"
      hidden={layout === 'bare'}
      className={styles.header}
    >
      <div data-swap="heading">
        {layout === 'article' && <Back to={backTo} />}
        {layout !== 'bare' && (
          <a href={href('home')} className={classes(styles.logo, hasTitle && styles.besideTitle)}>
            <Logo />
          </a>
        )}
        {hasTitle && <Back to={backTo} />}
        {hasTitle && (
          <h1 data-part="page-title" className={styles.title}>
            {title}
          </h1>
        )}
        {/* These have no menu, which is the usual way to safer play. */}
        {(isForm || layout === 'landing') && (
          <IconLink
            data-part="safer-play"
            icon={ShieldCheck}
            label={t('menu.saferPlay')}
            href={href('saferPlay')}
          />
        )}
      </div>
      <div data-keep="account" hidden={isForm}>
        {children}
      </div>
    </header>
  )
}
