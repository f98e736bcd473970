import { useCallback, useState } from 'react'

/** Whether the element has come within so many screens of being seen. Once true, it stays true. */
export function useNear(screens = 0.5) {
  const [isNear, setNear] = useState(false)
  // A callback, since the element may be drawn later than the view that asks.
  const ref = useCallback(
    (element: Element | null) => {
      if (isNear || !element) return
      const observer = new IntersectionObserver(
        (entries) => setNear(entries.some(({ isIntersecting }) => isIntersecting)),
        { rootMargin: `${screens * 100}% 0px` },
      )
      observer.observe(element)
      return () => observer.disconnect()
    },
    [isNear, screens],
  )
  return [ref, isNear] as const
}
