import type { BotFields, CodePurpose } from '#core/gateway/auth.ts'

type Action = 'login' | 'register' | `sms:${CodePurpose}`

declare global {
  /** An operator's bot check. What it resolves to is added to the call's body; rejecting stops the call. */
  var lobbykitBotCheck: ((action: Action) => Promise<BotFields | undefined>) | undefined
}

export async function botFields(action: Action): Promise<BotFields | undefined> {
  return globalThis.lobbykitBotCheck?.(action)
}
