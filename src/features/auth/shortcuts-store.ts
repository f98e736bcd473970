/** The ways in that need no typing. */

import { atom } from 'nanostores'
import type { Flag } from '#contract/flags.ts'
import { gateway } from '#core/connection.ts'
import { isOn } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { beginSession } from '#core/session.ts'
import { whileWaiting } from '#core/toasts.ts'
import type { SocialService } from '#gateway/auth.ts'
import { startFreePlay } from '#gateway/session.ts'
import { forgetInvitation, linkedCode } from './invitation.ts'
import { enter, isAgentPage } from './log-in.ts'
import { leavePanel } from './panels.ts'
import { hasIdentityService, loadService, readyService } from './third-party.ts'

const socialFlags: [SocialService, Flag][] = [
  ['facebook', 'FACEBOOKLOGIN3'],
  ['google', 'GOOGLELOGIN3'],
  ['line', 'LINELOGIN3'],
]

export const $shortcut = atom<{ running?: SocialService | 'trial'; error?: unknown }>({})

export function socialServices(switchedOff?: Flag[]): SocialService[] {
  if (isAgentPage() || !hasIdentityService()) return []
  return socialFlags.filter(([, flag]) => isOn(flag, switchedOff)).map(([service]) => service)
}

async function run(running: SocialService | 'trial', work: () => Promise<void>): Promise<void> {
  if ($shortcut.get().running) return
  $shortcut.set({ running })
  try {
    await work()
    $shortcut.set({})
  } catch (error) {
    $shortcut.set({ error })
  }
}

/** Starts fetching the service at the first touch of the form, so that a tap finds it ready. */
export function prepareSocialLogin(): void {
  if (socialServices().length) loadService().catch(() => {})
}

/** If the service had to be fetched first and its window is blocked, a second tap gets through. */
export function logInWith(service: SocialService): Promise<void> {
  return run(service, async () => {
    const idToken = await (readyService() ?? (await loadService())).signIn(service)
    if (!idToken) return
    await enter({ service, idToken }, { affiliateCode: linkedCode() || undefined })
    forgetInvitation()
    await leavePanel()
  })
}

export function playForFree(): Promise<void> {
  return run('trial', async () => {
    beginSession(await whileWaiting(t('auth.wait'), startFreePlay(gateway())))
    await leavePanel({ stay: false })
  })
}
