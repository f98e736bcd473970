import type { Resource } from '#core/resource.ts'
import { pollWhile } from '#core/resource.ts'
import type { Payment } from '#gateway/payment.ts'
import { balance } from '#parts/player/account.ts'

/**
 * Follows the payments that may yet change, and reloads the balance when one does. The result
 * stops it.
 */
export function watchPayments<Item extends Payment>(
  payments: Resource<Item[]>,
  mayChange = ({ status }: Item) => status === 'pending',
): () => void {
  const stopPolling = pollWhile(payments, (data) => data.some(mayChange))
  const stopListening = payments.$state.listen(({ data }, before) => {
    const hasChanged = (was: Item) => {
      const status = data?.find(({ id }) => id === was.id)?.status
      // One that has ended drops off the list as newer ones come.
      return status ? status !== was.status : was.status === 'pending'
    }
    if (data && before?.data?.some(hasChanged)) balance.expire()
  })
  return () => {
    stopPolling()
    stopListening()
  }
}
