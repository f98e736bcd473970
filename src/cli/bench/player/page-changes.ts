import { setTimeout as sleep } from 'node:timers/promises'
import type { Figures } from '#cli/bench/case.ts'
import { copyWithoutScripts } from './no-script.ts'
import { onPhone, type Phone, paths, type Stage } from './stage.ts'
import { stopwatch } from './stopwatch.ts'
import { rest, tap, touch } from './taps.ts'

const GAME = 'main [data-game]'

/** The pages in the order visited, each with what shows that it has come. */
export const changes = { list: GAME, home: GAME, promotions: 'main a[href*="id="]' }
type Target = keyof typeof changes

const tabOf = (target: Target) => `nav a[href="${paths[target]}"]`

async function timeChanges(
  phone: Phone,
  prefetch: (target: Target) => Promise<unknown>,
  unit: string,
): Promise<Figures> {
  const figures: Figures = {}
  for (const [target, shown] of Object.entries(changes) as [Target, string][]) {
    await prefetch(target)
    figures[`${target} ${unit}`] = await tap(phone, tabOf(target), { shown, isNewPage: true })
  }
  return figures
}

/** Runs in a page without scripts: the next click puts the `<main>` of `path` in place. */
async function prepareSwap(path: string): Promise<void> {
  const incoming = new DOMParser().parseFromString(await (await fetch(path)).text(), 'text/html')
  function swap(event: Event): void {
    event.preventDefault()
    document.documentElement.dataset.layout = incoming.documentElement.dataset.layout
    document.querySelector('main')?.replaceWith(incoming.querySelector('main') ?? '')
  }
  addEventListener('click', swap, { once: true })
}

/** The same taps on the same pages, in a new browser, with no script of ours. */
function measureFloor(stage: Stage): Promise<Figures> {
  const copyOf = (path: string) => copyWithoutScripts(stage.root, path, true)
  return onPhone(stage, async (usual) => {
    // Nothing hydrates here, so there are only pictures to wait for.
    const phone = { ...usual, settle: () => sleep(600) }
    await phone.page.goto(stage.origin + (await copyOf(paths.shortList)))
    await rest(phone)
    async function prefetch(target: Target): Promise<void> {
      await phone.page.evaluate(prepareSwap, await copyOf(paths[target]))
      await touch(phone, tabOf(target))
    }
    return timeChanges(phone, prefetch, 'floor ms')
  })
}

/** Each page is new to the browser, and has been prefetched. */
export async function measurePageChanges(stage: Stage): Promise<Figures> {
  const figures = await onPhone(stage, async (phone) => {
    await phone.open(paths.shortList)
    await phone.installed()
    return timeChanges(phone, (target) => touch(phone, tabOf(target)).then(() => rest(phone)), 'ms')
  })
  return stage.isOther ? figures : { ...figures, ...(await measureFloor(stage)) }
}

/** Runs in the page: the game that is nearest the middle of the screen, and its place. */
function middleGame() {
  const games = [...document.querySelectorAll<HTMLElement>('main [data-game]')].map((game) => {
    const { x, y, width, height } = game.getBoundingClientRect()
    const off = Math.hypot(x + (width - innerWidth) / 2, y + (height - innerHeight) / 2)
    return { id: game.dataset.game, x, y, off, middle: y + height / 2 }
  })
  const [nearest] = games.sort((one, other) => one.off - other.off)
  if (!nearest) throw new Error('The page has no games.')
  return nearest
}

/** Turns the wheel over a place on the screen, and fails unless that brings another game there. */
async function move(phone: Phone, y: number, by: [x: number, y: number]): Promise<void> {
  const { page } = phone
  const before = await page.evaluate(middleGame)
  await page.mouse.move(195, y)
  await page.mouse.wheel(...by)
  await sleep(400)
  await rest(phone)
  if ((await page.evaluate(middleGame)).id === before.id) throw new Error('Nothing scrolled.')
}

/** Leaves for promotions, and times Back until the middle game is on the screen where it was. */
async function leaveAndReturn(phone: Phone) {
  const { page } = phone
  const { id, x, y } = await page.evaluate(middleGame)
  await page.tap(tabOf('promotions'))
  await page.waitForURL(`**${paths.promotions}`)
  await rest(phone)
  const shown = `main [data-game=${JSON.stringify(id)}]`
  const watch = await stopwatch(page, { shown, at: { x, y }, isNewPage: true })
  const milliseconds = await phone.slowly(() =>
    watch.evaluate(({ start, taken }) => {
      start(performance.now())
      history.back()
      return taken
    }),
  )
  await rest(phone)
  const hasStayed = await watch.evaluate(({ isMet }) => isMet())
  return { milliseconds, isLost: Number.isNaN(milliseconds) || !hasStayed }
}

/** Back to a list that was scrolled, and to home that was scrolled and had a row moved. */
export function measureBack(stage: Stage): Promise<Figures> {
  return onPhone(stage, async (phone) => {
    await phone.open(paths.list)
    await phone.installed()
    await move(phone, 500, [0, 1500])
    const list = await leaveAndReturn(phone)
    await phone.page.tap(tabOf('home'))
    await phone.page.waitForURL(`**${paths.home}`)
    await rest(phone)
    await move(phone, 500, [0, 1500])
    await move(phone, (await phone.page.evaluate(middleGame)).middle, [300, 0])
    const home = await leaveAndReturn(phone)
    return {
      'to list ms': list.milliseconds,
      'to home ms': home.milliseconds,
      'lost places': Number(list.isLost) + Number(home.isLost),
    }
  })
}
