// The part of `lobbykit/client` for which a page loads all the messages.
import type { MessageKey } from '#contract/messages.ts'
import { isMessage, t as translate } from '#core/i18n.ts'
import type * as Client from './client.d.ts'

export const t: typeof Client.t = (key, values) => {
  // A player would be shown the key.
  if (![key, `${key}_other`].some(isMessage)) throw new Error(`No message has the key "${key}"`)
  return translate(key as MessageKey, values)
}
