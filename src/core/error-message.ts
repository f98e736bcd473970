import { GatewayError, isAbsent } from '#gateway/error.ts'
import { isMessage, t } from './i18n.ts'
import { page } from './page.ts'

/**
 * Any failure in the player's words. A gateway's error code has the message `<area>.error.<code>`,
 * in whichever area makes the call; without one, the kind of failure is told.
 */
export function errorMessage(error: unknown): string {
  if (!(error instanceof GatewayError)) return t('errors.unknown')
  if (error.isUnsure) return t('errors.unsure')
  const known = Object.keys(page().site.messages).find((key) =>
    key.endsWith(`.error.${error.code}`),
  )
  return t(known && isMessage(known) ? known : `errors.${isAbsent(error) ? 'absent' : error.kind}`)
}
