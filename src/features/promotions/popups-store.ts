import type { Audience } from '#contract/feed.ts'
import { $overlays } from '#core/overlays.ts'
import { tabStorage } from '#core/storage.ts'
import type { Session } from '#gateway/session.ts'

const SEEN = 'popupsSeen'

/** How long the screen must have been clear, so that one overlay never chases another. */
const PAUSE = 600

export const audienceOf = (session: Session | undefined): Audience => (session ? 'A' : 'B')

function seen(): unknown[] {
  const stored = tabStorage.get(SEEN)
  return Array.isArray(stored) ? stored : []
}

/** The last paint that the browser took for the page's largest, in square pixels. */
function watchLargestPaint(): { size: number; stop(): void } {
  // A browser that keeps no such score has none to spoil.
  if (!PerformanceObserver.supportedEntryTypes.includes('largest-contentful-paint')) {
    return { size: Infinity, stop() {} }
  }
  const observer = new PerformanceObserver((entries) => {
    paint.size = (entries.getEntries().at(-1) as LargestContentfulPaint).size
  })
  const paint = { size: 0, stop: () => observer.disconnect() }
  observer.observe({ type: 'largest-contentful-paint', buffered: true })
  return paint
}

/** A popup's picture, and its text, each fit a 2:1 box as wide as a centred sheet's content. */
const largestPart = () => (Math.min(innerWidth - 32, 380) - 34) ** 2 / 2

/**
 * Calls `show` once a session for each audience, when nothing else covers the page and the popup
 * cannot become its largest paint. The result stops waiting.
 */
export function offerPopups(audience: Audience, show: () => void): () => void {
  if (seen().includes(audience)) return () => {}
  const paint = watchLargestPaint()
  let wasClear = true
  const timer = setInterval(() => {
    const isClear = !$overlays.get().length && !document.querySelector('dialog[open]')
    // Browsers stop looking for the largest paint at the first tap or key.
    const isHarmless = navigator.userActivation?.hasBeenActive || paint.size > largestPart()
    if (isClear && wasClear && isHarmless) {
      stop()
      tabStorage.set(SEEN, [...seen(), audience])
      show()
    }
    wasClear = isClear
  }, PAUSE)
  function stop(): void {
    clearInterval(timer)
    paint.stop()
  }
  return stop
}
