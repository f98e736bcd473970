import type { ReactNode } from 'react'
import { classes } from './classes.ts'
import * as styles from './columns.module.css'

interface Props {
  /** Comes first, and opens the narrow column. */
  lead: ReactNode
  /** Comes last, and goes under `lead`. */
  after?: ReactNode
  /** Puts the main column on a surface, as a form needs. */
  framed?: boolean
  children: ReactNode
}

/** A screen in two columns on a desktop. Elsewhere its parts follow one another. */
export function Columns({ lead, after, framed, children }: Props) {
  return (
    <div className={styles.columns}>
      <div>{lead}</div>
      <div className={classes(styles.main, framed && styles.framed)}>{children}</div>
      <div>{after}</div>
    </div>
  )
}
