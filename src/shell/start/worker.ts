import { type Visit, workerPath } from '#contract/worker.ts'

/** Milliseconds for which the page must have loaded nothing. */
const QUIET = 1000

/** Registers the worker, and names what this page has loaded, to be copied from the HTTP cache. */
async function report(): Promise<void> {
  const { active, installing, waiting } = await navigator.serviceWorker.register(workerPath)
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name)
  const shown = [...document.querySelectorAll<HTMLImageElement>('main img')]
  const visit: Visit = {
    path: location.pathname,
    files: loaded.filter((address) => address.includes('/_assets/')),
    pictures: shown.filter((image) => image.naturalWidth).map((image) => image.currentSrc),
  }
  ;(installing ?? waiting ?? active)?.postMessage(visit)
}

export function startWorker(): void {
  let timer: ReturnType<typeof setTimeout>
  const reportWhenQuiet = () => {
    clearTimeout(timer)
    if (document.readyState !== 'complete') return
    // Plain HTTP, private windows and some in-app browsers have no worker. The site needs none.
    timer = setTimeout(() => report().catch(() => {}), QUIET)
  }
  addEventListener('load', reportWhenQuiet)
  // A picture's event does not bubble, and never reaches the window.
  document.addEventListener('load', reportWhenQuiet, true)
}
