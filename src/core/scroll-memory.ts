import { $layers, entryId } from './navigation.ts'
import { storedRecord, tabStorage } from './storage.ts'

const KEY = 'scroll'
const REMEMBERED_PAGES = 30
const PLAYER_TAKES_OVER = ['touchstart', 'wheel', 'keydown', 'pointerdown']

let restoring: AbortController | undefined

function remember(): void {
  const others = Object.entries(storedRecord(tabStorage.get(KEY))).slice(-REMEMBERED_PAGES)
  tabStorage.set(KEY, { ...Object.fromEntries(others), [entryId()]: scrollY })
  restoring?.abort()
}

/** The router restores scroll before a fetched list has its height, so follow the page as it grows. */
function restore(): void {
  const top = storedRecord(tabStorage.get(KEY))[entryId()]
  if (typeof top !== 'number' || !top) return
  const current = new AbortController()
  restoring = current
  const { signal } = current
  const observer = new ResizeObserver(() => scrollTo(0, top))
  observer.observe(document.body)
  signal.addEventListener('abort', () => observer.disconnect())
  // What is done in a sheet over the page does not move the page.
  const takeOver = () => $layers.get() || current.abort()
  for (const type of PLAYER_TAKES_OVER) addEventListener(type, takeOver, { signal, passive: true })
}

/** Back and reload return to the same place in a list. */
export function startScrollMemory(): void {
  let returning = false
  document.addEventListener('astro:before-preparation', ({ navigationType }) => {
    returning = navigationType === 'traverse'
    remember()
  })
  document.addEventListener('astro:after-swap', () => returning && restore())
  addEventListener('pagehide', remember)
  restore()
}
