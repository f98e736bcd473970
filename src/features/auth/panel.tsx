import type { ReactNode } from 'react'
import { supports } from '#core/feature-flags.ts'
import { href } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { siteConfig } from '#core/site-config.ts'
import { HeroPage } from '#parts/hero.tsx'
import { useResource } from '#parts/use-resource.ts'
import { classes } from '#ui/classes.ts'
import * as styles from './panel.module.css'
import { type Panel, showPanel } from './panels.ts'

interface HeroProps {
  art: 'chest' | 'crown' | 'lock'
  title: string
  text: string
  children: ReactNode
}

/** A form as a page. */
export function PanelPage({ art, title, text, children }: HeroProps) {
  return (
    <HeroPage
      className={classes(styles.panel, art === 'lock' && styles.lock)}
      art={art === 'lock' ? 'chest' : art}
      title={title}
      text={text}
    >
      {children}
    </HeroPage>
  )
}

/** From a page it leads to a page, and from a popup to a popup. */
export function PanelLink({ to, children }: { to: Panel; children: ReactNode }) {
  return (
    <a
      href={href(to)}
      className={styles.link}
      onClick={(event) => {
        event.preventDefault()
        showPanel(to)
      }}
    >
      {children}
    </a>
  )
}

/** The ways to reset a password that the gateway has on. */
export function useResetMethods() {
  const on = useResource(siteConfig()).data?.passwordReset
  const has = {
    sms: supports('resetByPhone') && (brand().firebase?.phone || supports('smsCode')),
    email: supports('forgotByEmail'),
  }
  return (['sms', 'email'] as const).filter((method) => has[method] && (on?.[method] ?? true))
}
