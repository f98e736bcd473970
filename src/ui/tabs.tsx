import { type ReactNode, useEffect, useRef } from 'react'
import { classes } from './classes.ts'
import styles from './tabs.module.css'

interface Props<Value> {
  label: string
  options: { value: Value; label: ReactNode }[]
  value: Value | undefined
  onChange(value: Value): void
  /** `segments` share the width; `chips` scroll sideways; `cloud` wraps. */
  look?: 'segments' | 'chips' | 'cloud'
}

/** Brings the chosen item of a sideways strip into view, without moving the page. */
export function centreInStrip(item: Element | null | undefined, strip: Element | null): void {
  // A strip that is held is where the player left it. See core/scroll-memory.ts.
  if (!item || !strip || strip.hasAttribute('data-held')) return
  const centre = ({ left, width }: DOMRect) => left + width / 2
  strip.scrollBy(centre(item.getBoundingClientRect()) - centre(strip.getBoundingClientRect()), 0)
}

/** One choice among a few. */
export function Tabs<Value extends string | number>(props: Props<Value>) {
  const { label, options, value, onChange, look = 'segments' } = props
  const strip = useRef<HTMLFieldSetElement>(null)
  useEffect(() => {
    if (value === undefined) return
    centreInStrip(strip.current?.querySelector('[aria-pressed=true]'), strip.current)
  }, [value])
  return (
    <fieldset ref={strip} aria-label={label} className={classes(styles.tabs, styles[look])}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          data-part="chip"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  )
}
