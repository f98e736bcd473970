import type { Page } from 'playwright'
import type { Figures } from '#cli/bench/case.ts'
import { onPhone, type Phone, type Stage } from './stage.ts'

declare global {
  /** The timers that are set and have neither ended nor been cleared. */
  var liveTimers: Set<unknown>
  /** The content of each page that was left. */
  var leftPages: WeakRef<Element>[] | undefined
}

/** Screens with carousels, lists, polling and forms. A lap ends where it began. */
export const lap = [
  '/m/slot-games/',
  '/m/sport-games/',
  '/m/activity/',
  '/m/member/home/',
  '/m/voucherCenter/',
  '/m/game-hall/',
  '/m/vip-club/',
  '/m/home/',
]

/** Runs in the page, before its own scripts. */
export function countTimers(): void {
  const live = new Set<unknown>()
  const { setTimeout: once, setInterval: repeat, clearTimeout: clear } = window
  const tracked = (id: number) => {
    live.add(id)
    return id
  }
  const forget = (id?: number) => {
    live.delete(id)
    clear(id)
  }
  Object.assign(window, {
    liveTimers: live,
    clearTimeout: forget,
    clearInterval: forget,
    setInterval: (...args: Parameters<typeof repeat>) => tracked(repeat(...args)),
    setTimeout(run: (...args: unknown[]) => void, delay?: number, ...args: unknown[]) {
      const id: number = once(() => {
        live.delete(id)
        run(...args)
      }, delay)
      return tracked(id)
    },
  })
}

/** Follows a link to each path, and stays until the islands there have run their effects. */
export function visit(page: Page, paths: string[]): Promise<void> {
  return page.evaluate(async (all) => {
    const frame = () => new Promise(requestAnimationFrame)
    for (const href of all) {
      const shown = document.querySelector('main') as Element
      globalThis.leftPages ??= []
      leftPages?.push(new WeakRef(shown))
      shown.appendChild(Object.assign(document.createElement('a'), { href })).click()
      const deadline = performance.now() + 30_000
      while (shown.isConnected || document.querySelector('[client=ready][ssr]')) {
        if (performance.now() > deadline) throw new Error(`${href} did not load.`)
        await frame()
      }
      await frame().then(frame)
    }
  }, paths)
}

/** What the page holds on to once garbage is collected. */
export async function held({
  page,
  devtools,
  settle,
}: Pick<Phone, 'page' | 'devtools' | 'settle'>) {
  await settle()
  // Timers that end soon are no leak: only those that outlive this wait count.
  const timers = await page.evaluate(async () => {
    const before = [...liveTimers]
    await new Promise((resolve) => setTimeout(resolve, 1200))
    return before.filter((id) => liveTimers.has(id)).length
  })
  // The second pass frees the nodes whose wrappers went in the first.
  await devtools.send('HeapProfiler.collectGarbage')
  await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  const { jsEventListeners } = await devtools.send('Memory.getDOMCounters')
  // The browser's count of nodes would include every SVG picture in its cache.
  const pages = await page.evaluate(() => leftPages?.filter((it) => it.deref()).length ?? 0)
  return { heap: usedSize, listeners: jsEventListeners, pages, timers }
}

const laps = (count: number) => Array.from({ length: count }, () => lap).flat()

export function measureEndurance(stage: Stage): Promise<Figures> {
  return onPhone(stage, async (phone) => {
    await phone.context.addInitScript(countTimers)
    // The fade would only make the run longer.
    await phone.page.emulateMedia({ reducedMotion: 'reduce' })
    await phone.open('/m/home/')
    // Loads each screen's code and data, which are meant to stay.
    await visit(phone.page, laps(2))
    const before = await held(phone)
    await visit(phone.page, laps(200 / lap.length))
    const after = await held(phone)
    return {
      'heap MB': before.heap / 1e6,
      'added heap MB': (after.heap - before.heap) / 1e6,
      'added listeners': after.listeners - before.listeners,
      'added timers': after.timers - before.timers,
      'added pages': after.pages - before.pages,
    }
  })
}
