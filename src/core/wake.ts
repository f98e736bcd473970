/** The moments at which whatever is on screen may have fallen behind. */
import { atom } from 'nanostores'
import { $lostCalls } from './site-status.ts'

/** Counts the returns of the signal. */
export const $reconnects = atom(0)

/** Counts those, and each time that the tab is seen again. */
export const $wakes = atom(0)

/** If one call is always lost and others pass, each pair would look like a return of the signal. */
const LEAST_GAP = 10_000

function wake(): void {
  if (!document.hidden) $wakes.set($wakes.get() + 1)
}

export function startWaking(): void {
  let last = -Infinity
  function reconnect(): void {
    last = performance.now()
    $reconnects.set($reconnects.get() + 1)
    wake()
  }
  document.addEventListener('visibilitychange', wake)
  addEventListener('online', () => {
    reconnect()
    $lostCalls.set(0)
  })
  // In a tunnel, or on Wi-Fi that leads nowhere, the browser sends no event.
  $lostCalls.listen((lost) => !lost && performance.now() - last > LEAST_GAP && reconnect())
}
