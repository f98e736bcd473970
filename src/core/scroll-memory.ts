import { $layers, entryId, onPageChange, showAnchor } from './navigation.ts'
import { storedRecord, tabStorage } from './storage.ts'

const KEY = 'scroll'
const REMEMBERED_PAGES = 30
const PLAYER_TAKES_OVER = ['touchstart', 'wheel', 'keydown', 'pointerdown']

let restoring: AbortController | undefined

/** Notes the place on the page that is about to be left. */
export function rememberScroll(): void {
  const others = Object.entries(storedRecord(tabStorage.get(KEY))).slice(-REMEMBERED_PAGES)
  tabStorage.set(KEY, { ...Object.fromEntries(others), [entryId()]: scrollY })
  restoring?.abort()
}

/** Returns to the place noted for this page, and tells whether there was one. */
function restore(): boolean {
  const top = storedRecord(tabStorage.get(KEY))[entryId()]
  if (typeof top !== 'number') return false
  if (top) holdAt(top)
  return true
}

/** A fetched list gets its height late, so this follows the page as it grows. */
function holdAt(top: number): void {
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

/** Back and reload return to the same place in a list. A new page starts at its hash, if any. */
export function startScrollMemory(): void {
  onPageChange(() => restore() || showAnchor())
  addEventListener('pagehide', rememberScroll)
  restore()
}
