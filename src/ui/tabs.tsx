import { type ReactNode, useEffect, useRef } from 'react'
import { ArrowsSlot } from './arrows-slot.tsx'
import { classes } from './classes.ts'
import styles from './tabs.module.css'

interface Props<Value> {
  label: string
  options: { value: Value; label: ReactNode }[]
  value: Value | undefined
  onChange(value: Value): void
  /** `segments` share the width; `chips` scroll sideways; `cloud` wraps; `inline` are chips in a strip that scrolls. */
  look?: 'segments' | 'chips' | 'cloud' | 'inline'
  /** A long strip gets arrows on a wide screen. Its parent must be a plain block. */
  arrows?: boolean
  className?: string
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
  const { label, options, value, onChange, look = 'segments', className } = props
  const strip = useRef<HTMLFieldSetElement>(null)
  // A new strip shows its first choice as it is, and measuring it would force a layout.
  const shown = useRef(options[0]?.value === value ? value : undefined)
  useEffect(() => {
    if (value === undefined || value === shown.current) return
    shown.current = value
    const item = strip.current?.querySelector('[aria-pressed=true]')
    centreInStrip(item, look === 'inline' ? (strip.current?.parentElement ?? null) : strip.current)
  }, [value, look])
  return (
    <>
      {props.arrows && <ArrowsSlot row={strip} />}
      <fieldset
        ref={strip}
        aria-label={label}
        className={classes(styles.tabs, styles[look], className)}
      >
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
    </>
  )
}
