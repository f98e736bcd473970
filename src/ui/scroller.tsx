import { type ComponentProps, useImperativeHandle, useRef } from 'react'
import { ArrowsSlot } from './arrows-slot.tsx'
import { classes } from './classes.ts'
import * as styles from './scroller.module.css'

interface Props extends ComponentProps<'ul'> {
  /** How many items load their pictures before the list is moved: those that a phone shows, and a column more. */
  ahead?: 5 | 10
}

/**
 * A list that scrolls sideways to the screen's edges. `--item` sets the width of its items, or else
 * `--per-row` how many fill it.
 */
export function Scroller({ className, ahead, ref, ...rest }: Props) {
  const row = useRef<HTMLUListElement>(null)
  useImperativeHandle(ref, () => row.current as HTMLUListElement)
  return (
    <>
      <ArrowsSlot row={row} />
      <ul {...rest} ref={row} data-ahead={ahead} className={classes(styles.scroller, className)} />
    </>
  )
}
