// What only a wide window has. A phone fetches nothing in this folder.
import { useEffect, useSyncExternalStore } from 'react'
import { createPortal } from 'react-dom'
import { onPageChange } from '#core/navigation.ts'
import { $arrows } from '#ui/arrows-slot.tsx'
import { Arrows } from './arrows.tsx'
import { RailLinks } from './rail-links.tsx'

/** A page change fills the rail only while it is empty, so nothing is added before its tabs. */
const findRail = () =>
  document.querySelector('[data-part=tab-bar] > [data-part=tab]')?.parentElement

export function WideExtras() {
  useEffect(() => {
    $arrows.set(Arrows)
    return () => $arrows.set(undefined)
  }, [])
  const rail = useSyncExternalStore(onPageChange, findRail)
  return rail && createPortal(<RailLinks rail={rail} />, rail)
}
