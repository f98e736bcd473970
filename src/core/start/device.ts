import { isInApp, watchInstall } from '#core/download/install.ts'
import { restorePreferences } from '#core/preferences.ts'
import { $excluded } from '#core/safer/status.ts'
import { watchBackSwipe } from '#core/shell/back.ts'
import { startWorker } from './worker.ts'

/** The tab bar is static HTML, so a style takes its offers away from an excluded player. */
function markExclusion(): void {
  document.documentElement.toggleAttribute('data-excluded', $excluded.get())
}

export function startDevice(): void {
  $excluded.subscribe(markExclusion)
  document.addEventListener('astro:after-swap', markExclusion)
  restorePreferences()
  watchInstall()
  startWorker()
  if (isInApp()) watchBackSwipe()
}
