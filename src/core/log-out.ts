import { gateway } from './connection.ts'
import { logOut as tellGateway } from './gateway/session.ts'
import { href } from './links.ts'
import { go } from './navigation.ts'
import { endSession } from './session.ts'

/** Ends the session here at once, whether or not the gateway hears of it. */
export async function logOut(): Promise<void> {
  const told = tellGateway(gateway()).catch(() => {})
  endSession()
  await Promise.all([told, go(href('home'), { replace: true })])
}
