import { gateway } from '#core/connection.ts'
import { t } from '#core/i18n.ts'
import { orFindOut } from '#core/lost-answer.ts'
import { confirm } from '#core/overlays.ts'
import { toastFailure } from '#core/toasts.ts'
import { closeOtherSessions } from '#gateway/security.ts'
import { compareSecurity, security } from '#parts/player/security.ts'

export async function logOutElsewhere(): Promise<void> {
  const question = { title: t('security.otherDevices'), text: t('security.logOutText') }
  if (!(await confirm({ ...question, action: t('security.logOutOthers') }))) return
  const findOut = compareSecurity((_, after) => after.otherSessions === 0)
  await orFindOut(closeOtherSessions(gateway()), findOut).catch(toastFailure)
  security.expire()
}
