import type { Gateway } from './client.ts'
import { fields, oneOf, required } from './decode.ts'

/** Spread into the input of every call that moves money or points. */
export function keyed(key: string): { headers: Record<string, string> } {
  return { headers: { 'Idempotency-Key': key } }
}

/** `done` and `void` are final: after `void`, the gateway refuses the call if it still arrives. */
export async function settleOperation(gateway: Gateway, key: string) {
  const value = fields(
    await gateway.call('settleOperation', 'POST /wps/operations/settle', { body: { key } }),
  )
  return required(oneOf(value.status, ['done', 'void', 'running'] as const))
}
