// biome-ignore-all lint/performance/useDomNodeTextContent: hidden text must be left out
import type { Page } from 'playwright/test'
import { launchOptions } from '#cli/browser/launch.ts'

const { args = [], ...launch } = launchOptions()

/** For `test.use`. Drawing art is most of the cost of a page, and no part of its words. */
export const withoutPictures = {
  launchOptions: { ...launch, args: [...args, '--blink-settings=imagesEnabled=false'] },
}

/** Call before the first load: `viewOf` needs a count of the calls in flight. */
export function prepareViews(page: Page) {
  return page.addInitScript(() => {
    const native = fetch
    window.calling = 0
    window.fetch = (...request) => {
      window.calling++
      const answer = native(...request)
      const ended = () => window.calling--
      answer.then((response) => response.clone().arrayBuffer()).then(ended, ended)
      return answer
    }
  })
}

/** Changes page as a tap on a link does, so that one load serves many screens. */
export async function follow(page: Page, path: string) {
  await page.evaluate(async (href) => {
    const isHere = new URL(href, location.href).pathname === location.pathname
    const swapped = new Promise((done) => document.addEventListener('lobbykit:page-change', done))
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }))
    link.click()
    link.remove()
    if (!isHere) await swapped
  }, path)
}

/**
 * What a player can see of a page once it is at rest. Unlike `settle`, it waits within the page
 * and for no idle time, which a sweep of a thousand views could not afford.
 */
export function viewOf(page: Page) {
  return page.evaluate(async () => {
    const shown = (selector: string, within: Element = document.body) =>
      [...within.querySelectorAll<HTMLElement>(selector)].filter((it) => it.checkVisibility())
    function unfinished() {
      // A section loads once it has been near, so each is visited.
      const [busy] = shown('[aria-busy=true], [data-waiting], astro-island [data-far]')
      busy?.scrollIntoView({ block: 'center', behavior: 'instant' })
      const waiting = busy ?? document.querySelector('astro-island[ssr]')
      return waiting?.cloneNode().outerHTML ?? (window.calling ? 'a call' : undefined)
    }
    const deadline = performance.now() + 15_000
    for (let calm = 0; calm < 3 && performance.now() < deadline; ) {
      await new Promise(requestAnimationFrame)
      // After whatever React has queued.
      await scheduler.postTask(() => {}, { priority: 'background' })
      calm = unfinished() ? 0 : calm + 1
    }

    // Only a page that was reached by a page change has its title announced.
    document.getElementById('announcer')?.replaceChildren()
    const main = document.querySelector('main') ?? document.body
    // Clocks run on, and the sandbox draws its online count by lot.
    const words = (element: HTMLElement) =>
      element.innerText.replace(/\d\d:\d\d(:\d\d)?|(?<=online: )[\d,]+/g, '')
    return {
      path: location.pathname,
      stuck: unfinished(),
      text: words(main),
      whole: words(document.body),
      failed: shown('[role=alert]', main).length > 0,
      /** The titles of "nothing here" states. */
      empty: shown('[role=status] > strong', main).map((title) => title.innerText),
    }
  })
}
