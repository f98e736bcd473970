import { isInApp, watchInstall } from '#core/download/install.ts'
import { restorePreferences } from '#core/preferences.ts'
import { watchBackSwipe } from '#core/shell/back.ts'

export function startDevice(): void {
  restorePreferences()
  watchInstall()
  if (isInApp()) watchBackSwipe()
}
