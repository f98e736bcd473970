import { navigate } from 'astro:transitions/client'
import { startNavigation } from '#core/navigation.ts'
import { page } from '#core/page.ts'
import { $scheme } from '#core/preferences.ts'
import { startScrollMemory } from '#core/scroll-memory.ts'
import { $session, restoreSession } from '#core/session.ts'
import { leaveIfMember } from '#features/auth/panels.ts'
import { guardPage } from '#parts/player/access.ts'
import { $excluded } from '#parts/player/safer-status.ts'
import { startConfig } from '#shell/start/config.ts'
import { startDevice } from '#shell/start/device.ts'
import { startSafer } from '#shell/start/safer.ts'
import { startSession } from '#shell/start/session.ts'
import { startStatus } from '#shell/start/status.ts'
import { handleClick } from './clicks.ts'
import { focusMain } from './focus.ts'
import { startPrefetch } from './prefetch.ts'
import { watchForNewRelease } from './releases.ts'

const root = document.documentElement

/** The gate is already showing; as a modal it also holds the keyboard and screen readers. */
function holdAtAgeGate(): void {
  const gate = document.querySelector<HTMLDialogElement>('#age-gate')
  if (!gate || root.hasAttribute('data-adult')) return
  gate.showModal()
  gate.addEventListener('close', holdAtAgeGate, { once: true })
}

function showScheme(): void {
  const scheme = $scheme.get() ?? 'dark'
  root.dataset.theme = scheme
  const bar = document.querySelector<HTMLMetaElement>('meta[name=theme-color]')
  if (bar) bar.content = bar.dataset[scheme] ?? bar.content
}

function markMoved({ target }: Event): void {
  if (target === document) root.toggleAttribute('data-moved', true)
  else if (target instanceof HTMLUListElement) target.toggleAttribute('data-moved', true)
}

function enterPage(): void {
  showScheme()
  holdAtAgeGate()
  guardPage()
  leaveIfMember(page().route)
}

restoreSession()
$session.subscribe((session) => root.toggleAttribute('data-signed-in', !!session))
$scheme.set(root.dataset.theme === 'light' ? 'light' : 'dark')
$scheme.listen(showScheme)

startNavigation(navigate)
startScrollMemory()
startSession()
startStatus()
startConfig()
startSafer()
$excluded.subscribe((excluded) => root.toggleAttribute('data-excluded', excluded))
startDevice()
// First, so that a prefetched page is checked for its release like any other.
startPrefetch()
watchForNewRelease()
// Below the document, so that it comes after the islands' handlers and before the router's.
root.addEventListener('click', handleClick)
// The event does not bubble. See `data-moved` in scroller.module.css and home.module.css.
addEventListener('scroll', markMoved, true)
document.addEventListener('astro:after-swap', focusMain)
document.addEventListener('astro:after-swap', enterPage)
// An island whose script did not arrive would keep its skeleton, and say nothing.
document.addEventListener('astro:hydration-error', () => root.toggleAttribute('data-broken', true))
enterPage()
