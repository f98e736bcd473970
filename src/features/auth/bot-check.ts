import { brand } from '#core/page.ts'
import type { BotFields, CodePurpose } from '#gateway/auth.ts'
import { loadAdapter } from '#gateway/client.ts'
import { unreachable } from '#gateway/error.ts'

type Action = 'login' | 'register' | `sms:${CodePurpose}`

/** What the bot check of the brand's adapter adds to a call's body. Its rejecting stops the call. */
export async function botFields(action: Action): Promise<BotFields | undefined> {
  const address = brand().gateway.adapter
  if (!address) return undefined
  const { adapter } = await loadAdapter(address).catch(unreachable)
  return adapter.botCheck?.(action)
}
