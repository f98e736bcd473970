import { gateway } from '#core/connection.ts'
import { t } from '#core/i18n.ts'
import { confirm } from '#core/overlays.ts'
import { resource } from '#core/resource.ts'
import { toastFailure } from '#core/toasts.ts'
import { closeOtherSessions, getSecurity } from '#gateway/security.ts'

export const security = resource(() => getSecurity(gateway()), { session: 'required', freshFor: 0 })

export async function logOutElsewhere(): Promise<void> {
  const question = { title: t('security.otherDevices'), text: t('security.logOutText') }
  if (!(await confirm({ ...question, action: t('security.logOutOthers') }))) return
  await closeOtherSessions(gateway()).catch(toastFailure)
  security.expire()
}
