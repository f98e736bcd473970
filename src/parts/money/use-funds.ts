import { $balanceHidden } from '#core/preferences.ts'
import { useAtom } from '#parts/use-atom.ts'
import { formatFunds } from './funds.ts'

/** `formatFunds`, in a view that is drawn again when the balance is hidden or shown. */
export function useFunds(): typeof formatFunds {
  useAtom($balanceHidden)
  return formatFunds
}
