import type { Page } from 'playwright'

/** What a frame must hold for the wait to be over. */
export interface Goal {
  /** A selector, one of whose elements is visible. */
  shown: string
  /** Where that element is on the screen, if that matters. */
  at?: { x: number; y: number }
  /** Whether the present `<main>` must have gone. */
  isNewPage?: boolean
}

/**
 * Runs in the page. Element Timing tells when a frame reached the screen, but only for new text or
 * a loaded picture, so a dot is added to the first frame that meets the goal.
 */
function watch({ shown, at, isNewPage }: Goal) {
  const left = isNewPage ? document.querySelector('main') : null
  function isThere(element: Element): boolean {
    if (!element.checkVisibility({ visibilityProperty: true })) return false
    const { x, y } = element.getBoundingClientRect()
    return !at || Math.hypot(x - at.x, y - at.y) <= 2
  }
  const isMet = () =>
    !left?.checkVisibility() && [...document.querySelectorAll(shown)].some(isThere)
  if (isMet()) throw new Error(`${shown} is there too early.`)

  const dot = Object.assign(document.createElement('div'), { textContent: '.' })
  dot.setAttribute('elementtiming', '')
  dot.style.cssText = 'position:fixed;top:0;left:0;z-index:99;contain:content;pointer-events:none'
  const { promise: taken, resolve } = Promise.withResolvers<number>()
  let isOver = false
  taken.then(() => {
    isOver = true
    dot.remove()
  })

  function start(from: number): void {
    const paints = new PerformanceObserver((list) => {
      const entry = list.getEntries().find((it) => 'element' in it && it.element === dot)
      if (!entry) return
      paints.disconnect()
      resolve(entry.startTime - from)
    })
    paints.observe({ type: 'element' })
    setTimeout(resolve, 10_000, Number.NaN)
    requestAnimationFrame(function look() {
      // A new observer is called after the frame's layout and the page's own observers, before paint.
      const laidOut = new ResizeObserver(() => {
        laidOut.disconnect()
        if (isMet()) document.body.append(dot)
        else if (!isOver) requestAnimationFrame(look)
      })
      laidOut.observe(document.documentElement)
    })
  }
  return { start, taken, isMet }
}

/** `taken` gives the milliseconds from `start` until the goal is on the screen, or NaN after 10 s. */
export const stopwatch = (page: Page, goal: Goal) => page.evaluateHandle(watch, goal)
