import { atom } from 'nanostores'
import { GatewayError } from '#core/gateway/error.ts'
import type { Status } from '#core/gateway/status.ts'

/** Unknown until the cache or the gateway says. Browsing works meanwhile. */
export const $status = atom<Status | undefined>(undefined)

/** How many calls have been waiting for a long time. */
export const $slowCalls = atom(0)

const SLOW_AFTER = 5000

/** Learns from any call that the site has closed, or that the network is slow. */
export async function watchCall<Value>(call: Promise<Value>): Promise<Value> {
  let isSlow = false
  const timer = setTimeout(() => {
    isSlow = true
    $slowCalls.set($slowCalls.get() + 1)
  }, SLOW_AFTER)
  try {
    return await call
  } catch (error) {
    const kind = error instanceof GatewayError && error.kind
    if (kind === 'maintenance' || kind === 'region') $status.set(kind)
    throw error
  } finally {
    clearTimeout(timer)
    if (isSlow) $slowCalls.set($slowCalls.get() - 1)
  }
}
