import type { ValueOf } from '#contract/gateway.ts'
import type { Gateway } from './client.ts'
import {
  amount,
  count,
  fields,
  integer,
  oneOf,
  optionalList,
  required,
  time,
  type Wire,
} from './decode.ts'

export const limitKinds = ['deposit', 'loss', 'time'] as const
export const limitPeriods = ['day', 'week', 'month'] as const

export type SaferStatus = ReturnType<typeof saferStatusOf>
/** In minor units, or minutes. */
export type Limit = SaferStatus['limits'][number]

export function saferStatusOf(wire: Wire<ValueOf<'saferStatus'>>, { currency, timeZone }: Gateway) {
  const value = fields(wire)
  const away = value.break ? fields(value.break) : undefined
  // An answer with neither part is not about the player's status at all.
  required(away ?? value.limits)
  const limits = optionalList(value.limits, (item) => {
    const limit = fields(item)
    const kind = required(oneOf(limit.kind, limitKinds))
    const read = (size: unknown) => (kind === 'time' ? integer(size) : amount(size, currency))
    return {
      kind,
      period: required(oneOf(limit.period, limitPeriods)),
      value: required(read(limit.value)),
      used: read(limit.used),
      until: time(limit.until, timeZone),
      nextValue: read(limit.nextValue),
      changesAt: time(limit.changesAt, timeZone),
    }
  })
  return {
    realityCheck: count(value.realityCheck),
    // A break that cannot be read is still a break.
    break: away && {
      isTimeout: oneOf(away.kind, ['timeout']) !== undefined,
      until: time(away.until, timeZone),
    },
    limits,
    /** Limits came and none could be read. Whether there is a break is known all the same. */
    damaged: !limits.length && (!Array.isArray(value.limits) || value.limits.length > 0),
  }
}

export async function getSaferStatus(gateway: Gateway): Promise<SaferStatus> {
  return saferStatusOf(await gateway.call('saferStatus', 'GET /wps/safer/status', {}), gateway)
}
