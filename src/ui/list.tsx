import ChevronRight from 'virtual:icon/chevron-right'
import type { ComponentProps, ReactNode } from 'react'
import { classes } from './classes.ts'
import type { IconView } from './icon.tsx'
import * as styles from './list.module.css'

/** A surface that holds a block of content. */
export function Card({ className, ...rest }: ComponentProps<'div'>) {
  return <div data-part="card" {...rest} className={classes(styles.card, className)} />
}

/** Rows on one surface. With `cards`, a wide screen shows them as a grid of cards. */
export function List({ cards, className, ...rest }: ComponentProps<'ul'> & { cards?: boolean }) {
  const names = classes(styles.list, cards && styles.cards, className)
  return <ul data-part="card" {...rest} className={names} />
}

interface RowContent {
  icon?: IconView
  label: ReactNode
  detail?: ReactNode
  /** A value or a mark at the end of the row. */
  end?: ReactNode
}

function Content({ icon: Icon, label, detail, end }: RowContent) {
  return (
    <>
      {Icon && <Icon size={20} className={styles.icon} />}
      <span className={styles.text}>
        {label}
        {detail && <small>{detail}</small>}
      </span>
      {end && <span className={styles.end}>{end}</span>}
    </>
  )
}

export function LinkRow({ icon, label, detail, end, ...link }: RowContent & ComponentProps<'a'>) {
  if (!link.href) return null
  return (
    <li>
      <a {...link} className={styles.row}>
        <Content {...{ icon, label, detail, end }} />
        <ChevronRight size={18} className={styles.chevron} />
      </a>
    </li>
  )
}

export function TextRow(props: RowContent) {
  return (
    <li>
      <div className={styles.row}>
        <Content {...props} />
      </div>
    </li>
  )
}

export function ButtonRow(props: RowContent & ComponentProps<'button'>) {
  const { icon, label, detail, end, ...button } = props
  return (
    <li>
      <button type="button" {...button} className={styles.row}>
        <Content {...{ icon, label, detail, end }} />
      </button>
    </li>
  )
}
