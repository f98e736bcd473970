import { useEffect, useRef, useState } from 'react'

/** Whether the element has come within half a screen of being seen. Once true, it stays true. */
export function useNear<Target extends Element>() {
  const ref = useRef<Target>(null)
  const [isNear, setNear] = useState(false)
  useEffect(() => {
    if (isNear || !ref.current) return
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.some(({ isIntersecting }) => isIntersecting)),
      { rootMargin: '50% 0px' },
    )
    observer.observe(ref.current)
    return () => observer.disconnect()
  }, [isNear])
  return [ref, isNear] as const
}
