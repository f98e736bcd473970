import type { ComponentProps } from 'react'
import { classes } from './classes.ts'
import * as styles from './scroller.module.css'

interface Props extends ComponentProps<'ul'> {
  /** How many items load their pictures before the list is moved: those that show, and a column more. */
  ahead?: 5 | 10
}

/** A list that scrolls sideways to the screen's edges. `--item` sets the width of its items. */
export function Scroller({ className, ahead, ...rest }: Props) {
  return <ul {...rest} data-ahead={ahead} className={classes(styles.scroller, className)} />
}
