import { gateway } from './connection.ts'
import { logOut as tellGateway } from './gateway/session.ts'
import { t } from './i18n.ts'
import { href } from './links.ts'
import { go } from './navigation.ts'
import { confirm } from './overlays.ts'
import { endSession } from './session.ts'
import { whileWaiting } from './waiting.ts'

/** Ends the session here at once, whether or not the gateway hears of it. */
export async function logOut(): Promise<void> {
  const told = tellGateway(gateway()).catch(() => {})
  endSession()
  await Promise.all([told, go(href('home'), { replace: true })])
}

export async function confirmLogOut(): Promise<void> {
  const question = { title: t('auth.logOutQuestion'), action: t('shell.logOut') }
  if (await confirm(question)) await whileWaiting(t('auth.wait'), logOut())
}
