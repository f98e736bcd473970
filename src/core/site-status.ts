import { atom } from 'nanostores'
import { GatewayError } from '#gateway/error.ts'
import type { Status } from '#gateway/status.ts'

/** Unknown until the cache or the gateway says. Browsing works meanwhile. */
export const $status = atom<Status | undefined>(undefined)

export type Closure = Exclude<Status, 'normal'>

/** The last call that was refused for a closure, which may be of that call's service alone. */
export const $refusal = atom<{ closure: Closure } | undefined>(undefined)

export function closureOf(error: unknown): Closure | undefined {
  const kind = error instanceof GatewayError && error.kind
  return kind === 'maintenance' || kind === 'region' ? kind : undefined
}

/** How many calls have been waiting for a long time. */
export const $slowCalls = atom(0)

/** How many calls in a row have found no connection. */
export const $lostCalls = atom(0)

const SLOW_AFTER = 5000

/** Learns from any call that the site may have closed, or that the network is slow or gone. */
export async function watchCall<Value>(call: Promise<Value>, isLong = false): Promise<Value> {
  let isSlow = false
  const timer = setTimeout(() => {
    // Megabytes are slow on any network, and the notice's link to another address would lose them.
    if (isLong) return
    isSlow = true
    $slowCalls.set($slowCalls.get() + 1)
  }, SLOW_AFTER)
  try {
    const value = await call
    $lostCalls.set(0)
    return value
  } catch (error) {
    // A call that the brand lacks is refused with 501 and never sent, so it says nothing of the signal.
    const kind = error instanceof GatewayError && error.status !== 501 && error.kind
    if (kind && kind !== 'timeout') $lostCalls.set(kind === 'offline' ? $lostCalls.get() + 1 : 0)
    const closure = closureOf(error)
    if (closure) $refusal.set({ closure })
    throw error
  } finally {
    clearTimeout(timer)
    if (isSlow) $slowCalls.set($slowCalls.get() - 1)
  }
}
