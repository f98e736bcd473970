import type { Gateway } from './client.ts'
import { address, count, fields, integer, required, text } from './decode.ts'

export interface Rank {
  level: number
  name: string
  /** Empty when the gateway gave none. */
  image: string
  /** The next tier's name. */
  next?: string
  /** From 0 to 1, and 1 at the top tier. Absent when the gateway gave none. */
  progress?: number
}

export async function getRank(gateway: Gateway): Promise<Rank> {
  const value = fields(await gateway.call('rankProgress', 'GET /wps/member/rankProgress', {}))
  const current = fields(value.currentRank)
  const next = value.playerRankProgress && fields(value.playerRankProgress)
  const steps = value.currentProgress && fields(value.currentProgress)
  const done = count(steps?.completedConditions)
  const expected = count(steps?.totalExpectedConditions)
  // Only an id that is absent means the top tier.
  const nextId = next?.labelId ? required(text(next.labelId)) : text(next?.labelId)
  const share = expected && done !== undefined ? Math.min(1, done / expected) : undefined
  return {
    level: required(integer(current.level)),
    name: required(text(current.labelName)),
    image: address(current.iconUrl) ?? '',
    next: nextId && (text(next.labelName) ?? nextId),
    progress: nextId ? share : 1,
  }
}
