import { useLayoutEffect, useState } from 'react'
import { notedPlace, notePlace } from '#core/scroll-memory.ts'
import { useHydrated } from '#ui/use-hydrated.ts'

/** Whether a part of the page is unfolded. Back and reload find it as it was left. */
export function useOpened(name: string) {
  const hydrated = useHydrated()
  // At once, since a long list measures a row as soon as it is drawn again.
  const [isOpen, setOpen] = useState(() => hydrated && notedPlace(name) === true)
  useLayoutEffect(() => setOpen(notedPlace(name) === true), [name])
  function change(open: boolean): void {
    notePlace(name, open || undefined)
    setOpen(open)
  }
  return [isOpen, change] as const
}
