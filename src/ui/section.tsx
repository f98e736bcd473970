import ChevronRight from 'virtual:icon/chevron-right'
import type { ReactNode } from 'react'
import type { IconView } from './icon.tsx'
import * as styles from './section.module.css'
import { useNear } from './use-near.ts'

interface Props {
  title: string
  icon?: IconView
  more?: { href?: string; label: string }
  /** Controls at the end of the heading's line. */
  tools?: ReactNode
  children: ReactNode
}

export function Section({ title, icon: Icon, more, tools, children }: Props) {
  const [frame, isSeen] = useNear(0)
  return (
    <section ref={frame} data-far={isSeen ? undefined : ''} className={styles.section}>
      <div className={styles.head}>
        {Icon && <Icon size={20} className={styles.icon} />}
        <h2 data-part="section-title">{title}</h2>
        {more?.href && (
          <a href={more.href} className={styles.more} aria-label={`${more.label}: ${title}`}>
            {more.label}
            <ChevronRight size={16} />
          </a>
        )}
        {tools}
      </div>
      {children}
    </section>
  )
}
