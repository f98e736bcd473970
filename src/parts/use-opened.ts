import { useLayoutEffect, useState } from 'react'
import { notedPlace, notePlace } from '#core/scroll-memory.ts'

/** Whether a part of the page is unfolded. Back and reload find it as it was left. */
export function useOpened(name: string) {
  const [isOpen, setOpen] = useState(false)
  useLayoutEffect(() => setOpen(notedPlace(name) === true), [name])
  function change(open: boolean): void {
    notePlace(name, open || undefined)
    setOpen(open)
  }
  return [isOpen, change] as const
}
