import { countTimers, held, lap, visit } from '#cli/bench/player/endurance.ts'
import { touch } from '#cli/bench/player/taps.ts'
import { expect, test } from './fixtures.ts'

/** Opens a list, and notes the pages and scripts that are asked for from then on. */
async function openList({ page, site }) {
  await site.open('volt', '/m/fish-games/')
  const asked = []
  page.on('request', (request) => {
    const { pathname } = new URL(request.url())
    if (/^\/m\/.*(\/|\.js)$/.test(pathname)) asked.push(pathname)
  })
  const phone = { page, settle: site.settle, devtools: await page.context().newCDPSession(page) }
  return { asked, press: (selector) => touch(phone, selector) }
}

const promotions = 'nav a[href="/m/activity/"]'

test('a finger on a link fetches its page and scripts, and the tap none', async ({
  page,
  site,
}) => {
  const { asked, press } = await openList({ page, site })
  // A guest would be sent to log in.
  await press('[data-game]')
  expect(asked).toEqual([])
  await press(promotions)
  const [first, ...scripts] = asked.splice(0)
  expect(first).toBe('/m/activity/')
  expect(scripts).not.toEqual([])
  await page.locator(promotions).tap()
  await expect(page.locator(promotions)).toHaveAttribute('aria-current', 'page')
  await site.settle()
  expect(asked).toEqual([])
})

test('nothing is prefetched under Save-Data, and a failed prefetch costs nothing', async ({
  page,
  site,
}) => {
  const { asked, press } = await openList({ page, site })
  const saveData = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(navigator.connection, 'saveData', { value, configurable: true })
    }, value)
  await saveData(true)
  await press(promotions)
  expect(asked).toEqual([])

  await saveData(false)
  await page.route('**/m/activity/', (route) => route.abort(), { times: 1 })
  await press(promotions)
  expect(asked).toEqual(['/m/activity/'])
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }))
  await page.locator(promotions).tap()
  await expect(page.locator(promotions)).toHaveAttribute('aria-current', 'page')
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true)
})

test('a lap of page changes leaves no listener, timer or page behind', async ({ page, site }) => {
  await page.addInitScript(countTimers)
  await site.open('volt', '/m/home/', { as: 'member' })
  const phone = { page, settle: site.settle, devtools: await page.context().newCDPSession(page) }
  await visit(page, lap)
  const before = await held(phone)
  await visit(page, lap)
  const after = await held(phone)
  expect(before.timers).toBeGreaterThan(0)
  for (const count of ['listeners', 'timers', 'pages']) {
    expect.soft(after[count], count).toBeLessThanOrEqual(before[count])
  }
})

test("a row's far pictures wait until it is moved", async ({ page, site }) => {
  await site.open('volt', '/m/home/')
  const row = page.locator('ul:has([data-game])').first()
  const blank = (onScreen) =>
    row
      .locator('li')
      .evaluateAll(
        (cards, onScreen) =>
          cards
            .filter((card) => !onScreen || card.getBoundingClientRect().left < innerWidth)
            .filter((card) => !card.querySelector('img').naturalWidth).length,
        onScreen,
      )
  expect(await blank(true)).toBe(0)
  expect(await blank(false)).toBeGreaterThan(0)
  await row.evaluate((list) => list.scrollBy(list.scrollWidth, 0))
  await expect.poll(() => blank(false)).toBe(0)
})
