import { useEffect, useEffectEvent, useState } from 'react'

/**
 * Calls `advance` every `delay` milliseconds, counted anew when `step` changes. It starts paused
 * for players who ask for less motion, and waits while held or while the tab is hidden.
 */
export function useAutoplay(delay: number | undefined, step: number, advance: () => void) {
  const [paused, setPaused] = useState(false)
  const [held, hold] = useState(false)
  const tick = useEffectEvent(() => document.hidden || advance())

  useEffect(() => setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches), [])
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new step gets its full time
  useEffect(() => {
    if (!delay || paused || held) return
    const timer = setInterval(tick, delay)
    return () => clearInterval(timer)
  }, [delay, paused, held, step])

  return { paused, toggle: () => setPaused(!paused), hold }
}
