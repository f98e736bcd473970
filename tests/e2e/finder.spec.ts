import { expect, test } from './fixtures.ts'

const cards = (scope) => scope.locator('[data-game]')
const hearts = (scope) => scope.getByRole('button', { name: /^Favourite: / })
const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const idsIn = (scope) => cards(scope).evaluateAll((all) => all.map(({ dataset }) => dataset.game))

function requestsOf(page) {
  const addresses = []
  page.on('request', (request) => addresses.push(new URL(request.url())))
  return (part) => addresses.filter(({ pathname }) => pathname.includes(part))
}

test('filters change in place, and a reload and Back return to the same spot', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/slot-games/')
  await expect(cards(page).first()).toBeInViewport()
  await expect(page.getByRole('list', { name: 'Highlights' }).getByRole('img')).toHaveCount(3)
  const requests = requestsOf(page)
  const tabs = await page.getByRole('group', { name: 'Show' }).elementHandle()
  const sheet = page.getByRole('dialog')

  await button(page, 'Filter').click()
  await sheet.getByRole('button', { name: /^PG,/ }).click()
  await page.goBack()
  await expect(sheet).toBeHidden()
  await expect(page).toHaveURL(/slot-games\/$/)

  await button(page, 'Filter').click()
  for (const name of ['Classic', 'Classic', /^JL,/]) await button(sheet, name).click()
  await sheet.getByLabel('Minimum bet').fill('1')
  await button(sheet, 'Apply').click()
  await expect(page).toHaveURL(/\?vassalage=JL&minBet=1$/)
  for (const count of [30, 45]) {
    await button(page, 'Load more').click()
    await expect(cards(page)).toHaveCount(count)
  }
  expect(requests('/m/slot-games')).toEqual([])
  expect(await tabs.evaluate((element) => element.isConnected)).toBe(true)

  const ids = await idsIn(page)
  await page.evaluate(() => scrollTo(0, 1900))
  for (const leaveAndReturn of [
    () => page.reload(),
    async () => {
      await page.getByRole('link', { name: 'Games', exact: true }).click()
      await expect(page).toHaveTitle(/^Games/)
      await page.goBack()
    },
  ]) {
    await leaveAndReturn()
    await expect.poll(() => idsIn(page)).toEqual(ids)
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(1900)
  }

  await button(page, 'Filter 2').click()
  await button(sheet, 'Reset').click()
  await expect(page).toHaveURL(/slot-games\/$/)
  await button(page, 'Providers').click()
  await button(sheet, /^PG,/).click()
  await expect(page).toHaveURL(/\?vassalage=PG$/)
})

test('a filtered link never shows the built list, and a failure is not an empty list', async ({
  page,
  site,
}) => {
  const scripts = Promise.withResolvers()
  await page.route(/\/(?!site|boot)[^/]*\.js$/, (route) =>
    scripts.promise.then(() => route.continue()),
  )
  site.setFaults({ failures: [{ kind: 'error', path: '/wps/relay/GCSGAME_gameList', times: 1 }] })
  await page.addInitScript(() => localStorage.setItem('ageConfirmed', '21'))
  await page.goto(site.url('breeze', '/m/slot-games/?gameName=zzzzzz'), { waitUntil: 'commit' })
  await expect(cards(page)).toHaveCount(15)
  await expect(cards(page).first()).toBeHidden()
  scripts.resolve()
  await button(page, 'Try again').click()
  await expect(page.getByText('No games found')).toBeVisible()
})

test('a guest’s favourite is completed after login, and removal is instant', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/fish-games/')
  const [, id] = await idsIn(page)
  await hearts(page).nth(1).click()
  await page.locator('main [name=username]').fill('member1')
  await page.locator('main [name=password]').fill('Sandbox123')
  await page.locator('main [type=submit]').click()
  await expect(hearts(page).nth(1)).toHaveAttribute('aria-pressed', 'true')
  await site.settle()
  await button(page, 'Favourites').click()
  await expect.poll(() => idsIn(page)).toEqual([id])

  const answer = Promise.withResolvers()
  await page.route(/removeFavorite/, (route) => answer.promise.then(() => route.abort()))
  await hearts(page).click()
  await expect(page.getByText('No favourites yet')).toBeVisible()
  answer.resolve()
  await expect(page.getByText('Your favourite was not saved')).toBeVisible()
  await expect(hearts(page)).toHaveAttribute('aria-pressed', 'true')
})

test('a trial player finds a game by provider, plays it and sees it as recent', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/provider/?gameType=FISH', { as: 'trial' })
  await page.getByRole('link', { name: /Tidepool/ }).click()
  await expect(cards(page).first()).toContainText('Tidepool')
  const [id] = await idsIn(page)
  const recorded = page.waitForResponse(/addRecentGame/)
  await cards(page).first().click()
  await recorded
  await site.open('breeze', '/m/recent-games/')
  expect(await idsIn(page)).toEqual([id])
})

test('search keeps the newest answer, and ignores the Enter that ends a composition', async ({
  page,
  site,
  sandbox,
}) => {
  await site.open('breeze', '/m/search-games/')
  const total = sandbox.state.catalogue.games.length
  await expect(page.getByText(`${total} games to choose from`)).toBeVisible()
  await expect(cards(page)).toHaveCount(12)

  const slow = Promise.withResolvers()
  await page.route(/gameName=tiger/, (route) => slow.promise.then(() => route.continue()))
  const box = page.getByRole('searchbox')
  await box.fill('tiger')
  await expect(page).toHaveURL(/gameName=tiger$/)
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await box.fill('dragon')
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true })
  expect(await page.evaluate(() => location.search)).toBe('?gameName=tiger')
  await box.press('Enter')
  await expect(page).toHaveURL(/gameName=dragon$/)
  await page.clock.resume()
  await expect(cards(page)).toHaveCount(9)
  slow.resolve()
  await site.settle()
  await expect(cards(page).filter({ hasText: 'Dragon' })).toHaveCount(9)
  await page.reload()
  await expect(box).toHaveValue('dragon')

  await site.open('breeze', '/m/fish-games/')
  await button(page.getByRole('main'), 'Search games').click()
  await expect(box).toBeFocused()
  await box.fill('baccarat')
  const sheet = page.getByRole('dialog')
  await expect(sheet.getByText('No games found')).toBeVisible()
  await button(sheet, 'All games').click()
  await expect(cards(sheet).first()).toContainText('Baccarat')
})

test('the hall loads rows as they come near, and moves three cards a step', async ({
  page,
  site,
}) => {
  const requests = requestsOf(page)
  await site.open('breeze', '/m/game-hall/')
  expect(requests('gameList').length).toBeLessThanOrEqual(3)
  await expect(page.getByRole('heading', { name: /Cockfight|Jackpots|ottery/ })).toHaveCount(0)

  const slots = page.locator('main section', { has: button(page, 'Next: Slots') })
  await expect(cards(slots)).toHaveCount(16)
  const boxes = () =>
    cards(slots).evaluateAll((all) => all.map((a) => a.getBoundingClientRect().toJSON()))
  const before = await boxes()
  expect(before.flatMap(({ width }, at) => (width > 150 ? at : []))).toEqual([6, 13])
  await button(slots, 'Next: Slots').click()
  // Three columns on, the first large card is where the first card was.
  await expect.poll(async () => Math.abs((await boxes())[6].x - before[0].x)).toBeLessThan(1)

  const last = page.locator('main section').last()
  await expect(cards(last)).toHaveCount(0)
  await last.scrollIntoViewIfNeeded()
  await expect(cards(last).first()).toBeVisible()
})

test('an empty search closes when it is left, but not for a tap, a Tab or another app', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/slot-games/')
  const [sheet, box] = [page.getByRole('dialog'), page.getByRole('searchbox')]
  const open = () => button(page.getByRole('main'), 'Search games').click()
  const putKeyboardAway = () => box.blur()
  await open()
  for (const leave of [
    () => page.keyboard.press('Tab'),
    () => page.keyboard.press('Shift+Tab'),
    async () => {
      await page.evaluate(() => Object.assign(document, { hasFocus: () => false }))
      await putKeyboardAway()
      await page.evaluate(() =>
        new Promise((done) => setTimeout(done)).then(() => delete document.hasFocus),
      )
    },
    () => box.fill('a').then(putKeyboardAway),
  ]) {
    await box.focus()
    await leave()
    await site.settle()
    await expect(sheet).toBeVisible()
  }
  await box.fill('')
  await site.settle()
  await putKeyboardAway()
  await expect(sheet).toBeHidden()

  await open()
  await expect(box).toBeFocused()
  // As in Safari, where the field loses the focus and a tapped link does not take it.
  await page.evaluate(() =>
    addEventListener('mousedown', (event) => {
      event.preventDefault()
      document.activeElement.blur()
    }),
  )
  await cards(sheet).first().click({ delay: 100 })
  await expect(page).toHaveURL(/login.*play/)
})
