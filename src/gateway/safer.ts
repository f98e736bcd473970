import { toDecimal } from '#contract/money.ts'
import type { Gateway } from './client.ts'
import { amount, fields, integer, required, text } from './decode.ts'
import { type Limit, saferStatusOf } from './safer-status.ts'

export type BreakKind = 'timeout' | 'exclusion'

/** Without a `value`, the limit is removed. */
export async function setLimit(
  gateway: Gateway,
  { kind, period, value }: Pick<Limit, 'kind' | 'period'> & { value?: number },
) {
  const write = (count: number) =>
    kind === 'time' ? String(count) : toDecimal(count, gateway.currency)
  const body = { kind, period, value: value === undefined ? undefined : write(value) }
  return saferStatusOf(await gateway.call('setLimit', 'PUT /wps/safer/limit', { body }), gateway)
}

/** `length` is days of a time-out, or months of a self-exclusion. */
export async function takeBreak(gateway: Gateway, body: { kind: BreakKind; length: number }) {
  return saferStatusOf(await gateway.call('takeBreak', 'PUT /wps/safer/break', { body }), gateway)
}

export async function setRealityCheck(gateway: Gateway, minutes: number) {
  const value = await gateway.call('setRealityCheck', 'PUT /wps/safer/realityCheck', {
    body: { minutes },
  })
  return saferStatusOf(value, gateway)
}

export async function getPlaySession(gateway: Gateway) {
  const value = fields(
    await gateway.call('playSession', 'POST /wps/safer/session', { repeatable: true }),
  )
  return {
    id: required(text(value.id)),
    elapsed: required(integer(value.elapsed)),
    net: required(amount(value.net, gateway.currency)),
  }
}
