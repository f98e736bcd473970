import { gateway } from '#core/connection.ts'
import { page } from '#core/page.ts'
import { beginSession } from '#core/session.ts'
import { authenticate, type Credentials, type LoginDetails } from '#gateway/auth.ts'
import { isInApp } from '#parts/player/install.ts'
import { botFields } from './bot-check.ts'

export const isAgentPage = (): boolean => page().route === 'agentLogin'

/** The one login call, whatever the credentials. */
export async function enter(given: Credentials, details: LoginDetails = {}): Promise<void> {
  const session = await authenticate(gateway(), given, {
    ...details,
    agent: isAgentPage() || undefined,
    installed: isInApp(),
    bot: await botFields('login'),
  })
  beginSession(session, { remember: details.remember })
}
