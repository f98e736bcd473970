import type { Resource } from '#core/resource.ts'
import { pollWhile } from '#core/resource.ts'
import type { Payment } from '#gateway/payment.ts'
import { balance } from '#parts/player/account.ts'

const pendingIn = (payments: Payment[] = []) =>
  payments.filter(({ status }) => status === 'pending')

/** Follows pending payments, and reloads the balance when one ends. The result stops it. */
export function watchPayments<Item extends Payment>(payments: Resource<Item[]>): () => void {
  const stopPolling = pollWhile(payments, (data) => pendingIn(data).length > 0)
  let pending = pendingIn(payments.$state.get().data)
  const stopListening = payments.$state.listen(({ data }) => {
    const before = pending
    pending = pendingIn(payments.$state.get().data)
    const hasEnded = before.some(({ id }) => !pending.some((each) => each.id === id))
    if (data && hasEnded) balance.expire()
  })
  return () => {
    stopPolling()
    stopListening()
  }
}
