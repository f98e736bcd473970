import { useStore } from '@nanostores/react'
import type { WritableAtom } from 'nanostores'

/**
 * The one way that views read a store. It hydrates with the store's initial value, which is what
 * the build rendered. Computed stores have none, so derive values in the view or a function.
 */
export function useAtom<Value>(store: WritableAtom<Value>): Value {
  return useStore(store, { ssr: 'initial' })
}
