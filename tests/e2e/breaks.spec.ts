import { expect, test } from './fixtures.ts'

const offers = (page) =>
  page
    .locator('img[src*="/banner/"]')
    .or(page.locator('main').getByRole('heading', { name: /winners|promotions/i }))
    .or(page.locator('main, header').getByRole('link', { name: /Deposit|Chat|Reward/ }))
    .filter({ visible: true })

const refuseStorage = () => {
  for (const method of ['setItem', 'removeItem']) {
    Storage.prototype[method] = () => {
      throw new Error('Blocked')
    }
  }
}

test('other tabs follow a break at once, with no storage and a platform that tells them nothing', async ({
  page,
  site,
  context,
}) => {
  await site.open('volt', '/m/saferPlay/', { as: 'member' })
  const session = await page.evaluate(() => sessionStorage.MC_SESSION_INFO)
  async function openTab(path) {
    const tab = await context.newPage()
    await tab.addInitScript((it) => sessionStorage.setItem('MC_SESSION_INFO', it), session)
    await tab.goto(site.url('volt', path))
    return tab
  }
  const home = await openTab('/m/home/')
  await home.keyboard.press('a')
  await expect(home.getByRole('dialog')).toBeVisible()
  const game = await openTab('/m/slot-games/')
  await game.locator('a[data-game]').first().click()
  await expect(game.getByTestId('game-frame')).toBeVisible()
  for (const tab of [page, home, game]) await tab.evaluate(refuseStorage)
  for (const tab of [home, game]) await tab.route('**/wps/**', () => {})
  expect(await offers(home).count()).toBeGreaterThan(2)

  await page.getByRole('button', { name: '7 days', exact: true }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Start now' }).click()
  await expect(home.getByRole('dialog')).toBeHidden()
  await expect(offers(home)).toHaveCount(0)
  await expect(game.getByTestId('game-frame')).toHaveCount(0)
  await expect(game.getByRole('main')).toContainText('You are on a time-out')
})

test('offers wait for the status in their own room, from before the first script', async ({
  page,
  site,
}) => {
  const top = async () => (await page.locator('a[data-game]').first().boundingBox()).y
  const [scripts, status] = [Promise.withResolvers(), Promise.withResolvers()]
  await page.route('**/_assets/shell.*', (route) => scripts.promise.then(() => route.continue()))
  await page.route('**/safer/status', (route) => status.promise.then(() => route.continue()))
  const opened = site.open('volt', '/m/home/', { as: 'member', settle: false })
  await expect(page.locator('img[src*="/banner/"]').first()).toBeAttached()
  await expect(offers(page)).toHaveCount(0)
  scripts.resolve()
  await opened
  await expect(page.getByTestId('balance').first()).toContainText(/\d/)
  await expect(offers(page)).toHaveCount(0)
  const before = await top()
  status.resolve()
  await expect(offers(page).first()).toBeVisible()
  expect(await top()).toBe(before)

  await page.route('**/safer/status', () => {})
  await page.reload()
  await expect(offers(page).first()).toBeVisible()
})

for (const isOnBreak of [false, true]) {
  test(`before any script file, offers ${isOnBreak ? 'stay blank on a break' : 'show on no break'}`, async ({
    page,
    site,
    sandbox,
  }) => {
    const [scripts, asked] = [Promise.withResolvers(), []]
    page.on('request', (it) => it.url().includes('/safer/status') && asked.push(it))
    await page.route('**/_assets/*.js', (route) => scripts.promise.then(() => route.continue()))
    // The break begins on another device, after the login.
    await page.route('**/m/home/', (route) => {
      const sql = "INSERT INTO breaks SELECT id, 'exclusion', ? FROM members"
      if (isOnBreak) sandbox.state.db.run(sql, 2 ** 42)
      return route.continue()
    })
    const answered = page.waitForResponse('**/safer/status')
    const opened = site.open('volt', '/m/home/', { as: 'member', settle: false })
    expect((await (await answered).json()).success).toBe(true)
    await page.locator('#page-data').waitFor({ state: 'attached' })
    const status = (name) => expect(page.locator('html')).toHaveAttribute('data-break-status', name)
    await status(isOnBreak ? 'asking' : 'open')
    await expect(offers(page).first()).toBeVisible({ visible: !isOnBreak })
    scripts.resolve()
    await opened
    await site.settle()
    await status(isOnBreak ? 'break' : 'open')
    expect(asked).toHaveLength(1)
  })
}

test('screens of offers say that the status failed, then obey a break taken on another device', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.getByRole('main')
  const show = (path) =>
    page.evaluate((href) => {
      document.body.appendChild(Object.assign(document.createElement('a'), { href })).click()
    }, `/m/${path}/`)
  const screens = {
    activity: 'Promotions are off',
    referral: 'Nothing on offer',
    chat: 'Chat is off',
    'vip-club': 'Nothing on offer',
  }
  const faults = { failures: [{ kind: 'error', path: '/wps/safer/status' }] }
  await site.open('volt', '/m/home/', { as: 'member', faults })
  for (const path of Object.keys(screens)) {
    await show(path)
    await expect(page).toHaveURL(new RegExp(path))
    await expect(main.getByRole('button')).toHaveText(['Try again'])
    await expect(main).not.toContainText(/break|exclu/)
  }
  site.setFaults({})
  await page.evaluate(() => dispatchEvent(new Event('online')))
  await expect(main.getByText('How the club works')).toBeVisible()

  sandbox.state.db.run("INSERT INTO breaks SELECT id, 'exclusion', ? FROM members", 2 ** 42)
  for (const [path, text] of Object.entries(screens)) {
    await show(path)
    await expect(main).toContainText(text)
  }
  await page.locator('nav [data-overlay=menu]').click()
  const entries = page
    .getByRole('dialog')
    .getByRole('link', { name: /Withdraw|Deposit|Chat|Invit/ })
  await expect(entries).toHaveText(['Withdraw'])
})
