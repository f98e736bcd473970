import { time } from '#gateway/decode.ts'
import { GatewayError, isAbsent } from '#gateway/error.ts'
import { formatDateTime } from './format.ts'
import { isMessage, t } from './i18n.ts'
import { now } from './now.ts'
import { brand, page } from './page.ts'

/** Milliseconds until a refusal ends, if the platform tells: in `value.until`, or in `Retry-After`. */
export function refusedFor({ value, retryAfter = 0 }: GatewayError): number | undefined {
  const until = time(Object(value).until, brand().timeZone)
  const left = until ? until - now() : retryAfter * 1000
  return left > 0 ? left : undefined
}

function withEnd(text: string, left: number | undefined): string {
  if (!left) return text
  // Rounded up, but not for the few seconds by which two clocks differ.
  const minutes = Math.max(1, Math.ceil(left / 60_000 - 0.1))
  if (minutes <= 60) return `${text} ${t('errors.waitFor', { minutes })}`
  return `${text} ${t('errors.lastsUntil', { time: formatDateTime(now() + left) })}`
}

/**
 * Any failure in the player's words. A gateway's error code has the message `<area>.error.<code>`,
 * in whichever area makes the call; without one, the kind of failure is told. A refusal that has
 * an end says when.
 */
export function errorMessage(error: unknown): string {
  if (!(error instanceof GatewayError)) return t('errors.unknown')
  if (error.isUnsure) return t('errors.unsure')
  const known = Object.keys(page().site.messages).find((key) =>
    key.endsWith(`.error.${error.code}`),
  )
  const left = refusedFor(error)
  if (known && isMessage(known)) return withEnd(t(known), left)
  // "Wait a moment" covers a few seconds.
  const text = t(`errors.${isAbsent(error) ? 'absent' : error.kind}`)
  return withEnd(text, left && left > 60_000 ? left : undefined)
}
