import { refusedFor } from '#core/error-message.ts'
import { now } from '#core/now.ts'
import type { GatewayError } from '#gateway/error.ts'
import type { Limit, SaferStatus } from '#gateway/safer-status.ts'
import { isUsedUp, tightest } from '#parts/player/limits.ts'

const breakCodes = ['safer.excluded', 'safer.timeout'] as const
const playLimits = ['time', 'loss'] as const

interface StopReason {
  code: (typeof breakCodes)[number] | `safer.limit.${(typeof playLimits)[number]}`
  /** The limit that is used up, if the status shows it. */
  limit?: Limit
  until?: number
}

/** The break or limit behind a refused launch, if there is one. */
export function stopReason(refusal: GatewayError, status?: SaferStatus): StopReason | undefined {
  const left = refusedFor(refusal)
  const until = left && now() + left
  const breakCode = breakCodes.find((code) => code === refusal.code)
  if (breakCode) return { code: breakCode, until }

  // A platform may have a code of its own for a limit, and the status then tells which.
  const usedUp = playLimits.flatMap((kind) => tightest(status, kind) ?? []).filter(isUsedUp)
  const limitOf = (kind?: string) => usedUp.find((limit) => limit.kind === kind)
  const kind =
    playLimits.find((each) => refusal.code === `safer.limit.${each}`) ?? playLimits.find(limitOf)
  const limit = limitOf(kind)
  return kind && { code: `safer.limit.${kind}`, limit, until: until ?? limit?.until }
}
