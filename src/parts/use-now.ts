import { $skew, now } from '#core/now.ts'
import { useAtom } from './use-atom.ts'

/** `now()`, for a view that must change when the phone's clock turns out to be wrong. */
export function useNow(): number {
  useAtom($skew)
  return now()
}
