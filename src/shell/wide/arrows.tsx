import ChevronLeft from 'virtual:icon/chevron-left'
import ChevronRight from 'virtual:icon/chevron-right'
import { type CSSProperties, useEffect, useState } from 'react'
import { t } from '#core/i18n.ts'
import type { ArrowsProps } from '#ui/arrows-slot.tsx'
import { IconButton } from '#ui/button.tsx'
import * as styles from './arrows.module.css'

/** Pixels that rounding and snapping can leave at either end. */
const SLACK = 2

function measure(row: HTMLElement) {
  const { clientWidth, offsetHeight, scrollWidth } = row
  // Negative in a right-to-left page.
  const gone = Math.abs(row.scrollLeft)
  const frame = row.closest('[aria-label], section')
  return {
    name: frame?.getAttribute('aria-label') ?? frame?.querySelector('h2')?.textContent,
    // The row's content, without the room that it keeps for focus rings.
    height: offsetHeight + Number.parseFloat(getComputedStyle(row).marginTop) * 2,
    hasBefore: gone > SLACK,
    hasAfter: scrollWidth - clientWidth - gone > SLACK,
  }
}

/** To the first item that is not wholly in sight, or back until the last such item is. */
function turn(row: HTMLElement, direction: 1 | -1): void {
  const style = getComputedStyle(row)
  const forward = style.direction === 'rtl' ? -1 : 1
  const edge = forward === 1 ? 'left' : 'right'
  const inset = Number.parseFloat(style.paddingLeft)
  const start = row.getBoundingClientRect()[edge] + inset * forward
  const distances = Array.from(
    row.children,
    (item) => (item.getBoundingClientRect()[edge] - start) * forward * direction,
  )
  const page = row.clientWidth - 2 * inset + (Number.parseFloat(style.columnGap) || 0) + SLACK
  const distance = Math.max(0, ...distances.filter((each) => each <= page))
  row.scrollBy({
    left: (distance > SLACK ? distance : page) * direction * forward,
    behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth',
  })
}

/** Buttons over a row's two ends. They take no room, so nothing moves when they arrive. */
export function Arrows({ row, step }: ArrowsProps) {
  const [state, setState] = useState<ReturnType<typeof measure>>()
  useEffect(() => {
    const element = row.current
    if (!element) return
    const update = () => setState(measure(element))
    const size = new ResizeObserver(update)
    const items = new MutationObserver(update)
    size.observe(element)
    items.observe(element, { childList: true })
    element.addEventListener('scroll', update, { passive: true })
    return () => {
      size.disconnect()
      items.disconnect()
      element.removeEventListener('scroll', update)
    }
  }, [row])
  if (!state || !(step || state.hasBefore || state.hasAfter)) return null

  // One that has reached its end stays, or a second click would open the game under it.
  const arrow = (direction: 1 | -1, label: string, hasMore: boolean) => (
    <IconButton
      icon={direction === 1 ? ChevronRight : ChevronLeft}
      label={[label, state.name].filter(Boolean).join(': ')}
      data-part="arrow"
      aria-disabled={!(step || hasMore)}
      tabIndex={step || hasMore ? undefined : -1}
      className={styles.arrow}
      onClick={() => (step ? step(direction) : row.current && turn(row.current, direction))}
    />
  )
  return (
    <div className={styles.arrows} style={{ '--row-height': `${state.height}px` } as CSSProperties}>
      {arrow(-1, t('common.previous'), state.hasBefore)}
      {arrow(1, t('common.next'), state.hasAfter)}
    </div>
  )
}
