import { setTimeout as sleep } from 'node:timers/promises'
import type { Page, Request } from 'playwright'
import { waitingIsland } from '#integration/astro-internals.ts'

interface Options {
  /** Covers the whole page, not only the first screen. */
  scroll?: boolean
  /** Lets loading states stay, for when the gateway's answers are being held back. */
  busy?: boolean
}

/** Runs in the page: what is unfinished, brought into view since much loads only when seen. */
async function unfinished({
  scroll,
  busy,
  waitingIsland,
  loading,
}: Required<Options> & { waitingIsland: string; loading: string }): Promise<string | undefined> {
  // React hydrates in tasks of its own after Astro hands it an island. A background task runs only
  // when those are done, however long they take.
  await new Promise(requestAnimationFrame)
  await scheduler.postTask(() => {}, { priority: 'background' })
  if (document.readyState !== 'complete') return 'the document is still loading'
  // As a player's first scroll would, so that the whole page can be looked at.
  const waiting = document.querySelectorAll('[data-waiting]')
  for (const section of waiting) lobbykitReveal(section)
  if (waiting.length) return 'sections are joining the page'
  for (const element of document.querySelectorAll(`${waitingIsland}, ${loading}`)) {
    const { outerHTML } = element.cloneNode() as Element
    if (element.matches(waitingIsland)) return `${outerHTML.slice(0, 200)} did not hydrate`
    if (busy || !element.checkVisibility()) continue
    if (scroll) element.scrollIntoView({ block: 'center', behavior: 'instant' })
    else if (element.getBoundingClientRect().top > innerHeight) continue
    return `${outerHTML} is still busy`
  }
  return undefined
}

/** Milliseconds that a page is given to read an answer and make the call that follows from it. */
const followUp = 50

export class Unsettled extends Error {}

/**
 * Gives a function that waits until the page is hydrated, shows no loading state and has no request
 * in flight. `loading` is the selector of a loading state.
 */
export function settler(page: Page, timeout = 30_000, loading = '[aria-busy=true]') {
  const inFlight = new Set<Request>()
  let started = 0
  page.on('request', (request) => {
    // A page that is left never reports the end of its requests.
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) inFlight.clear()
    // A stream of events never ends.
    if (request.resourceType() === 'eventsource') return
    inFlight.add(request)
    started++
  })
  let lastEnded = 0
  let onQuiet: (() => void) | undefined
  function ended(request: Request): void {
    inFlight.delete(request)
    lastEnded = Date.now()
    if (inFlight.size === 0) onQuiet?.()
  }
  page.on('requestfinished', ended).on('requestfailed', ended)

  return async function settle({ scroll = false, busy = false }: Options = {}): Promise<void> {
    const deadline = Date.now() + timeout
    let waitingFor: string | undefined
    while (Date.now() < deadline && !page.isClosed()) {
      // Each look costs the page a frame, and none can succeed while a request is out.
      if (inFlight.size > 0) {
        await new Promise<void>((resolve) => {
          onQuiet = resolve
          setTimeout(resolve, 200)
        })
      }
      const [before, [request]] = [started, inFlight]
      await sleep(Math.max(0, lastEnded + followUp - Date.now()))
      // A page whose script never yields never answers, and one that navigates answers with an error.
      const silence = Promise.withResolvers<string>()
      const timer = setTimeout(silence.resolve, timeout, 'the page does not respond')
      waitingFor = await Promise.race([
        page.evaluate(unfinished, { scroll, busy, waitingIsland, loading }),
        silence.promise,
      ])
        .catch((error: Error) => error.message)
        .finally(() => clearTimeout(timer))
      if (request) waitingFor ??= `${request.url()} got no answer`
      if (!waitingFor && before === started) return
    }
    throw new Unsettled(waitingFor ?? 'requests never stop')
  }
}
