import { restorePreferences } from '#core/preferences.ts'
import { isInApp, watchInstall } from '#parts/player/install.ts'
import { watchBackSwipe } from '#shell/back.ts'
import { startWorker } from './worker.ts'

export function startDevice(): void {
  restorePreferences()
  watchInstall()
  startWorker()
  if (isInApp()) watchBackSwipe()
}
