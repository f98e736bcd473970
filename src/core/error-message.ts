import { GatewayError } from './gateway/error.ts'
import { isMessage, t } from './i18n.ts'

/** Any failure in the player's words: by the gateway's code if we know it, else by its kind. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof GatewayError)) return t('errors.unknown')
  const byCode = `errors.code.${error.code}`
  return t(isMessage(byCode) ? byCode : `errors.${error.kind}`)
}
