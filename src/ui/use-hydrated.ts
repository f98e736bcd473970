import { useSyncExternalStore } from 'react'

const never = () => () => {}

/** False while building and hydrating, when a view must match the HTML; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  )
}
