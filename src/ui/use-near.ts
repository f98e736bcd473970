import { useEffect, useRef, useState } from 'react'

/** Whether the element has come within so many screens of being seen. Once true, it stays true. */
export function useNear<Target extends Element>(screens = 0.5) {
  const ref = useRef<Target>(null)
  const [isNear, setNear] = useState(false)
  useEffect(() => {
    if (isNear || !ref.current) return
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.some(({ isIntersecting }) => isIntersecting)),
      { rootMargin: `${screens * 100}% 0px` },
    )
    observer.observe(ref.current)
    return () => observer.disconnect()
  }, [isNear, screens])
  return [ref, isNear] as const
}
