import { isInApp, watchInstall } from '#core/download/install.ts'
import { restorePreferences } from '#core/preferences.ts'
import { watchBackSwipe } from '#shell/back.ts'
import { startWorker } from './worker.ts'

export function startDevice(): void {
  restorePreferences()
  watchInstall()
  startWorker()
  if (isInApp()) watchBackSwipe()
}
