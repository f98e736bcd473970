import { atom } from 'nanostores'
import { type ComponentType, type RefObject, useSyncExternalStore } from 'react'

export interface ArrowsProps {
  /** What scrolls sideways, or a carousel's viewport. It follows the arrows in the page. */
  row: RefObject<HTMLElement | null>
  /** For a row that moves by other means than scrolling, and has no ends. */
  step?(direction: 1 | -1): void
}

/** The view of a row's arrows. Only a wide window fetches one. */
export const $arrows = atom<ComponentType<ArrowsProps> | undefined>()

export function ArrowsSlot(props: ArrowsProps) {
  const Arrows = useSyncExternalStore($arrows.listen, $arrows.get, () => undefined)
  return Arrows && <Arrows {...props} />
}
