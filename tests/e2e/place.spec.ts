import { expect, test } from './fixtures.ts'
import { follow } from './harness/view.ts'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const cards = (scope) => scope.locator('[data-game]')
const idsIn = (scope) => cards(scope).evaluateAll((all) => all.map(({ dataset }) => dataset.game))
const leftOf = (row) => row.evaluate(({ scrollLeft }) => Math.round(scrollLeft))

async function exitGame(page) {
  await expect(page.getByTestId('game-frame')).toBeVisible()
  await page.getByRole('link', { name: 'Leave the game' }).click()
}

/** Moves a row to its end, and gives where that is once it has snapped. */
async function swipe(row, site) {
  await row.scrollIntoViewIfNeeded()
  await site.settle()
  await row.evaluate((it) => it.scrollBy(document.dir === 'rtl' ? -9999 : 9999, 0))
  await site.settle()
  const left = await leftOf(row)
  expect(left).not.toBe(0)
  return left
}

async function searchAndLoadMore(scope, site) {
  await scope.getByRole('searchbox').fill('a')
  await scope.getByRole('searchbox').press('Enter')
  await expect(scope.getByRole('heading', { name: 'Search results' })).toBeVisible()
  for (const count of [18, 27]) {
    await button(scope, 'Load more').click()
    await expect(cards(scope)).toHaveCount(count)
  }
  await cards(scope).last().scrollIntoViewIfNeeded()
  await site.settle()
  return { ids: await idsIn(scope), box: await cards(scope).last().boundingBox() }
}

async function expectSearch(scope, { ids, box }) {
  await expect(scope.getByRole('searchbox')).toHaveValue('a')
  await expect(scope.getByRole('searchbox')).not.toBeFocused()
  await expect.poll(() => idsIn(scope)).toEqual(ids)
  await expect.poll(() => cards(scope).last().boundingBox()).toEqual(box)
}

test('the search page is as it was after a game', async ({ page, site }) => {
  await site.open('breeze', '/m/search-games/', { as: 'member' })
  const main = page.getByRole('main')
  const search = await searchAndLoadMore(main, site)
  await cards(main).last().click()
  await exitGame(page)
  await expectSearch(main, search)
})

test('the search sheet is as it was after a game, until it is closed', async ({ page, site }) => {
  await site.open('breeze', '/m/slot-games/', { as: 'member' })
  const sheet = page.getByRole('dialog')
  await button(page.getByRole('main'), 'Search games').click()
  await button(sheet, 'All games').click()
  const search = await searchAndLoadMore(sheet, site)
  await cards(sheet).last().click()
  await exitGame(page)
  await expectSearch(sheet, search)
  await expect(button(sheet, 'All games')).toHaveAttribute('aria-pressed', 'true')

  // A game that takes the whole tab is left by a full load.
  await cards(sheet).last().click()
  await button(page, 'Open directly').click()
  await expect(page).not.toHaveURL(/\/m\//)
  await page.evaluate(() => void setTimeout(() => history.back()))
  await expectSearch(sheet, search)

  await button(sheet, 'Close').click()
  await follow(page, '/m/help/')
  await page.goBack()
  await expect(page.locator('h1')).toHaveText('Slots')
  await site.settle()
  await expect(sheet).toBeHidden()
  await button(page.getByRole('main'), 'Search games').click()
  await expect(sheet.getByRole('searchbox')).toHaveValue('')
})

for (const [id, path] of [
  ['volt', '/m/home/'],
  ['sahara', '/m/game-hall/'],
]) {
  test(`rows keep their sideways place on ${path}`, async ({ page, site }) => {
    await site.open(id, path, { as: 'member' })
    await site.settle({ scroll: true })
    const games = page.locator('main section ul:has([data-game])')
    const rows = [games.last(), page.locator('main nav ul'), games.nth(1)]
    const lefts = []
    for (const row of rows) lefts.push(await swipe(row, site))
    for (const leaveAndReturn of [
      () => follow(page, path.replace(/[^/]+\/$/, 'help/')).then(() => page.goBack()),
      async () => {
        await cards(rows[2]).last().click()
        await expect(page.getByTestId('game-frame')).toBeVisible()
        await page.locator('main [data-back]').click()
      },
      () => page.reload(),
    ]) {
      await leaveAndReturn()
      await expect(page).toHaveURL(site.url(id, path))
      await expect(cards(rows[2]).last()).toBeInViewport()
      // The last row may load only now, after the player has taken over.
      await page.keyboard.press('Shift')
      await site.settle({ scroll: true })
      for (const [index, row] of rows.entries()) {
        await row.scrollIntoViewIfNeeded()
        await expect.poll(() => leftOf(row)).toBe(lefts[index])
      }
    }

    await follow(page, path.replace(/[^/]+\/$/, 'help/'))
    await follow(page, path)
    await site.settle({ scroll: true })
    expect(await Promise.all(rows.map(leftOf))).toEqual([0, 0, 0])
  })
}

test('a strip of tabs keeps its place, and then follows the choice again', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/search-games/')
  const strip = page.getByRole('group', { name: 'Game categories' })
  const left = await swipe(strip, site)
  await page.reload()
  await site.settle()
  expect(await leftOf(strip)).toBe(left)
  await button(strip, 'Slots').evaluate((chip) => chip.focus({ preventScroll: true }))
  await page.keyboard.press('Enter')
  await expect(button(strip, 'Slots')).toBeInViewport()
})

for (const { path, call, entry, unread } of [
  {
    path: '/m/notice/',
    call: '**/announcements/read',
    entry: 'main li > button',
    unread: 'main li > button:has-text("Unread")',
  },
  { path: '/m/webEmail/', call: '**/inbox/read', entry: 'main summary', unread: '[data-unread]' },
]) {
  test(`a quick reload of ${path} keeps what was read and open`, async ({ page, site }) => {
    await site.open('volt', path, { as: 'member' })
    const before = await page.locator(unread).count()
    const open = page.locator('main :is(details[open], [aria-expanded=true])')
    expect(before).toBeGreaterThan(0)
    // The call never arrives.
    await page.route(call, () => {}, { times: 1 })
    await Promise.all([page.waitForRequest(call), page.locator(unread).first().click()])
    await Promise.all([page.waitForResponse(call), page.reload()])
    await expect(page.locator(unread)).toHaveCount(before - 1)
    await expect(open).toHaveCount(1)

    // As on another device, where only the platform's marks count.
    await page.evaluate(() => sessionStorage.clear())
    await site.open('volt', path, { as: 'member' })
    await expect(page.locator(entry).first()).toBeVisible()
    await expect(page.locator(unread)).toHaveCount(before - 1)
  })
}

test('Back to a filtered list returns to the same place', async ({ page, site }) => {
  await site.open('volt', '/m/slot-games/?vassalage=PG')
  await page.evaluate(() => scrollTo(0, 600))
  await follow(page, '/m/help/')
  await page.goBack()
  await expect(page.locator('h1')).toHaveText('Slots')
  await site.settle()
  expect(await page.evaluate(() => scrollY)).toBe(600)
})

test('a tap on a vendor brings its games into view', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 })
  await site.open('volt', '/m/sport-games/')
  for (const motion of ['reduce', 'no-preference']) {
    await page.emulateMedia({ reducedMotion: motion })
    const vendor = page.locator('main li > button[aria-pressed=false]:has(bdi)').first()
    const name = await vendor.locator('bdi').textContent()
    await vendor.click()
    await expect(cards(page).first()).toContainText(name)
    await expect(cards(page).first()).toBeInViewport({ ratio: 0.9 })
  }
})
