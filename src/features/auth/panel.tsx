import { type ReactNode, useEffect } from 'react'
import { leaveIfMember, type Panel, showPanel, showPanelPage } from '#core/auth/panels.ts'
import { href } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { Hero } from '#parts/hero.tsx'
import { classes } from '#ui/classes.ts'
import { Sheet } from '#ui/sheet.tsx'
import styles from './panel.module.css'

interface HeroProps {
  art: 'chest' | 'crown' | 'lock'
  title: string
  text: string
  children: ReactNode
}

/** A form as a page. */
export function PanelPage({ art, title, text, children }: HeroProps) {
  return (
    <div className={classes(styles.panel, art === 'lock' && styles.lock)}>
      <Hero art={art === 'lock' ? 'chest' : art} title={title} text={text} />
      {children}
    </div>
  )
}

/** A form as a popup. */
export function PanelSheet(props: { panel: Panel; title: string; children: ReactNode }) {
  const { panel, title, children } = props
  // Firebase's reCAPTCHA puts its challenge in the page, which a modal would make unusable.
  const needsPage = brand().firebase?.phone
  useEffect(() => {
    if (needsPage) showPanelPage(panel)
    else leaveIfMember(panel)
  }, [needsPage, panel])
  if (needsPage) return null
  return (
    <Sheet title={title} className={styles.sheet}>
      {children}
    </Sheet>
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
