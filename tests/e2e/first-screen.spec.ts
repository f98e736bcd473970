import { expect, test } from './fixtures.ts'

const HOME = '/m/en/home/'
const waiting = (page) => page.locator('[data-waiting]')

/** Notes what the first frame of the next page change holds. */
const watchFirstFrame = (page) =>
  page.evaluate(() => {
    const note = () => {
      const sections = [...document.querySelectorAll('[data-section]')].map((section) => {
        const { top, bottom } = section.getBoundingClientRect()
        return { inSight: bottom > 0 && top < innerHeight, waits: 'waiting' in section.dataset }
      })
      window.firstFrame = { scrollY, sections }
    }
    document.addEventListener('lobbykit:page-change', note, { once: true })
  })

for (const [action, act] of Object.entries({
  scroll: (page) => page.evaluate(() => scrollTo(0, 40)),
  key: (page) => page.keyboard.press('Control'),
  'taller window': (page) => page.setViewportSize({ width: 390, height: 4000 }),
})) {
  test(`the far sections of home join it at a ${action}, even if no script file comes`, async ({
    page,
    site,
  }) => {
    await page.route('**/*.js', () => {})
    await page.addInitScript(() => localStorage.setItem('ageConfirmed', '99'))
    await page.goto(site.url('lotus', HOME), { waitUntil: 'commit' })
    const rows = page.locator('[data-section=rows]:has([data-game])')
    // The one just under the screen needs nothing.
    await expect(rows).toHaveCount(1)
    await act(page)
    await expect(waiting(page)).toHaveCount(0)
    await expect(rows).toHaveCount(5)
    await expect(page.getByRole('heading', { name: 'Providers' })).toBeAttached()
  })
}

test('a page change paints the first screen of home first', async ({ page, site }) => {
  await site.open('lotus', '/m/en/slot-games/')
  await watchFirstFrame(page)
  await page.locator(`nav a[href="${HOME}"]`).tap()
  await page.waitForURL(`**${HOME}`)
  await site.settle()
  const { sections } = await page.evaluate(() => window.firstFrame)
  expect(sections.filter(({ waits }) => waits).length).toBeGreaterThan(5)
  expect(sections.filter(({ waits, inSight }) => waits && inSight)).toEqual([])
})

test('Back paints the place that was left in its first frame, and lays out nothing else', async ({
  page,
  site,
}) => {
  await site.open('lotus', HOME)
  const row = page.locator('[data-section=rows]').nth(3)
  await row.evaluate((section) => section.scrollIntoView({ block: 'center' }))
  await site.settle()
  const [top, box] = [await page.evaluate(() => scrollY), await row.boundingBox()]
  await page.locator('nav a[href="/m/en/activity/"]').tap()
  await page.waitForURL('**/activity/')
  await site.settle()
  await watchFirstFrame(page)
  await page.goBack()
  await expect(row).toBeInViewport()
  await site.settle()
  const first = await page.evaluate(() => window.firstFrame)
  expect(first.scrollY).toBe(top)
  expect(first.sections.filter(({ waits, inSight }) => waits && inSight)).toEqual([])
  expect(first.sections.slice(0, 4).map(({ waits }) => waits)).toEqual([true, true, true, true])
  expect(await row.boundingBox()).toEqual(box)
})

test('winners and news are asked for only when the player nears them', async ({ page, site }) => {
  const calls = []
  page.on('request', (request) =>
    calls.push(...(request.url().match(/winnerBoard|lobbyNews/) ?? [])),
  )
  await site.open('lotus', HOME)
  expect(calls).toEqual([])
  await site.settle({ scroll: true })
  expect(calls.sort()).toEqual(['lobbyNews', 'winnerBoard'])
})
