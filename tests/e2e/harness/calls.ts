import type { Page } from 'playwright'

/**
 * Notes each call to the gateway, and holds them all back until `release`. A call that is made only
 * after that has waited for another's answer. It is done in the page, where a held call takes up
 * none of the browser's six connections.
 */
export async function holdCalls(page: Page) {
  await page.addInitScript(() => {
    const { promise, resolve } = Promise.withResolvers()
    const send = fetch
    window.held = { calls: [], release: resolve }
    window.fetch = async (address, options) => {
      const { pathname, search } = new URL(address, location.href)
      if (pathname.startsWith('/wps/')) {
        held.calls.push(`${options.method} ${pathname}${search} ${options.body ?? ''}`.trim())
        await promise
      }
      return send(address, options)
    }
  })
  return {
    made: () => page.evaluate(() => held.calls),
    /** Gives the calls made so far. */
    release: () =>
      page.evaluate(async () => {
        // Effects and observers take turns. A background task runs only when none of theirs is left.
        for (let turn = 0; turn < 3; turn++) {
          await new Promise(requestAnimationFrame)
          await scheduler.postTask(() => {}, { priority: 'background' })
        }
        held.release()
        return [...held.calls]
      }),
  }
}
