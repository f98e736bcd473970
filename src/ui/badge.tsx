import * as styles from './badge.module.css'
import { classes } from './classes.ts'

/** A count of unread things, or nothing when there are none. */
export function Badge({ count, className }: { count: number | undefined; className?: string }) {
  if (!count || count < 0) return null
  return <bdi className={classes(styles.badge, className)}>{count > 99 ? '99+' : count}</bdi>
}
