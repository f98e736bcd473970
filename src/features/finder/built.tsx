import type { ReactNode } from 'react'
import { classes } from '#ui/classes.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import * as styles from './built.module.css'

/**
 * Pages are built unfiltered. Opened with a filter, what is in here shows as a skeleton until
 * the scripts have read the address, so that it is never taken for the result.
 */
export function Built({
  keep,
  id,
  children,
}: {
  keep?: boolean
  id?: string
  children: ReactNode
}) {
  const hydrated = useHydrated()
  return (
    <div id={id} className={classes(styles.built, !keep && !hydrated && styles.unread)}>
      {children}
    </div>
  )
}
