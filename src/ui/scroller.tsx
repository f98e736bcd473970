import type { ComponentProps } from 'react'
import { classes } from './classes.ts'
import styles from './scroller.module.css'

/** A list that scrolls sideways to the screen's edges. `--item` sets the width of its items. */
export function Scroller({ className, ...rest }: ComponentProps<'ul'>) {
  return <ul {...rest} className={classes(styles.scroller, className)} />
}
