import { expect, test } from './fixtures.ts'
import { endSessions } from './harness/access.ts'
import { follow } from './harness/view.ts'

const until = /This lasts until \d{4}\/\d\d\/\d\d \d\d:\d\d\./
const waysOn = ['Home', 'Withdraw', 'Get help']
const member = "(SELECT id FROM members WHERE username = 'member1')"

const setLimit = ({ state }, kind, value) =>
  state.db.run(`INSERT INTO limits VALUES (${member}, ?, 'day', ?, NULL, NULL)`, kind, value)

const refuse = (page, path, errorCode, value?) =>
  page.route(path, (route) =>
    route.fulfill({ status: 403, json: { success: false, errorCode, value } }),
  )

async function launch(page) {
  await follow(page, '/m/slot-games/')
  await page.locator('a[data-game]').first().click()
}

async function expectStop(page, ...texts) {
  const stop = page.getByRole('main').getByRole('status').filter({ hasText: texts[0] })
  for (const text of texts) await expect(stop).toContainText(text)
  await expect(stop.locator('a, button')).toHaveText(waysOn)
}

test('a launch names the limit that stops it and its end, whatever code the platform has for it', async ({
  page,
  site,
  sandbox,
}) => {
  await site.open('breeze', '/m/home/', { as: 'member' })
  setLimit(sandbox, 'loss', 500)
  sandbox.state.db.run(
    `INSERT INTO rounds VALUES ('r', ${member}, '1', 500, 0, '[]', ?)`,
    Date.now(),
  )
  const says = ['reached your loss limit', 'Any 24 hours · €5.00 of €5.00', until]
  await launch(page)
  await expectStop(page, ...says)
  await expect(page.getByRole('timer')).toBeHidden()
  await refuse(page, '**/launchGame?*', 'RG_4012')
  await page.reload()
  await expectStop(page, ...says)
  await page.getByRole('link', { name: 'Withdraw' }).click()
  await expect(page).toHaveURL(/withdraw/)
  await page.goBack()
  await expect(page).toHaveURL(/slot-games/)
})

test('a refusal with no detail claims none, and does not read as a failure to load', async ({
  page,
  site,
}) => {
  const main = page.getByRole('main')
  await site.open('breeze', '/m/home/', { as: 'member' })
  for (const [code, says] of [
    ['safer.limit.time', 'You have reached your time limit.'],
    ['safer.excluded', 'You are self-excluded'],
    ['game.not.found', 'This game is no longer offered.'],
    ['E_77', 'This game cannot be started'],
  ]) {
    await refuse(page, '**/launchGame?*', code)
    await launch(page)
    await expect(main).toContainText(says)
    await expect(main).not.toContainText(/did not load|until/)
    await expect(main.getByRole('button', { name: 'Try again' })).toHaveCount(+(code === 'E_77'))
  }
})

test('an open game closes as its clock reaches the time limit, and every figure agrees', async ({
  page,
  site,
  sandbox,
}) => {
  await page.clock.install()
  await site.open('breeze', '/m/home/', { as: 'member' })
  setLimit(sandbox, 'time', 2)
  await launch(page)
  await expect(page.frameLocator('iframe').getByTestId('spin')).toBeEnabled()
  await expect(page.getByTestId('time-limit')).toContainText('0 min of 2 min')
  async function passMinute() {
    await site.settle()
    sandbox.state.db.run('UPDATE sittings SET started = started - 60000, seen = seen - 60000')
    await page.clock.fastForward(60_000)
  }
  await passMinute()
  await expect(page.getByRole('timer')).toHaveText(/This session00:01:\d\d/)
  await expect(page.getByTestId('time-limit')).toContainText('1 min of 2 min')
  await passMinute()
  await expectStop(page, 'reached your time limit', '2 min of 2 min', until)
  await page.getByRole('main').getByRole('link', { name: 'Get help' }).click()
  await expect(page.getByRole('main').getByRole('listitem').first()).toContainText('2 min of 2 min')
})

test('a game in its own tab says which limit stops it, and until when', async ({
  page,
  site,
  sandbox,
}) => {
  await site.open('breeze', '/m/home/', { as: 'member' })
  setLimit(sandbox, 'time', 1)
  await launch(page)
  await page.getByRole('button', { name: 'Open directly' }).click()
  await expect(page.getByTestId('spin')).toBeEnabled()
  sandbox.state.db.run('UPDATE sittings SET seen = seen - 60000')
  await page.getByTestId('spin').click()
  await expect(page.getByRole('status')).toHaveText(/your time limit\..* lasts until .*\d:\d\d/)
  await expect(page.getByTestId('spin')).toBeDisabled()
})

test('a game that never says when it is at rest stays open, under the reason for its refusals', async ({
  page,
  site,
  sandbox,
}) => {
  await page.route('**/sandbox/game/?*', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'A hand of cards' }),
  )
  await site.open('breeze', '/m/home/', { as: 'member' })
  setLimit(sandbox, 'time', 1)
  await launch(page)
  await expect(page.getByTestId('game-frame')).toBeVisible()
  sandbox.state.db.run(`INSERT INTO play_time VALUES (${member}, ?, 60000)`, Date.now())
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/time limit\. This lasts/)
  await expect(page.getByTestId('game-frame')).toBeVisible()
})

test('a deposit limit shows what is used, and closes the form once that is all of it', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.getByRole('main')
  async function deposit(amount) {
    await main.getByLabel('Amount').fill(amount)
    await main.getByRole('button', { name: `Deposit €${amount}.00` }).click()
  }
  await site.open('breeze', '/m/voucherCenter/', { as: 'member' })
  await deposit('30')
  await page.getByRole('button', { name: 'Pay with play money' }).click()
  await expect(main).toContainText('Deposit received')
  setLimit(sandbox, 'deposit', 5000)
  await site.open('breeze', '/m/voucherCenter/')
  await expect(main).toContainText('Any 24 hours · €30.00 of €50.00')
  await deposit('40')
  await expect(main).toContainText(/would pass your deposit limit\. This lasts until/)
  sandbox.state.db.run('UPDATE limits SET value = 3000')
  await page.reload()
  await expectStop(page, 'reached your deposit limit', '€30.00 of €30.00', until)
})

test('a break is confirmed in view, and home and every closed screen give its end', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/home/', { as: 'member' })
  const notice = page.getByTestId('break-notice')
  await expect(notice).toBeHidden()
  await follow(page, '/m/saferPlay/')
  await page.getByRole('button', { name: '12 months' }).click()
  await page.getByRole('button', { name: 'Start now' }).click()
  const told = page.getByRole('dialog', { name: 'Self-exclusion', exact: true })
  const [end] = (await told.locator('p').textContent()).match(/\d{4}\/[\d/]+ [\d:]+/)
  await told.getByRole('button', { name: 'Close' }).last().click()
  await expect(page.getByRole('main').getByText(end)).toBeInViewport()

  await follow(page, '/m/home/')
  await expect(notice).toBeInViewport()
  await expect(notice).toContainText(`Self-exclusionUntil ${end}`)
  await expect(notice.getByRole('link')).toHaveText(['Withdraw', 'Get help'])
  for (const path of ['voucherCenter', 'rewardCenter', 'activity', 'referral', 'fundTransfer']) {
    await follow(page, `/m/${path}/`)
    await expectStop(page, 'You are self-excluded', end)
  }
  await page.getByRole('button', { name: 'From a provider' }).click()
  await expect(page.getByLabel('Amount')).toBeVisible()
  await launch(page)
  await expectStop(page, 'You are self-excluded', end)
})

test('a break that a dead login could not start is said not to have started', async ({
  page,
  site,
  sandbox,
}) => {
  await site.open('breeze', '/m/saferPlay/', { as: 'member' })
  await page.getByRole('button', { name: '7 days' }).click()
  endSessions(sandbox)
  await page.getByRole('button', { name: 'Start now' }).click()
  await expect(page.getByRole('dialog', { name: /7 days/ })).toContainText('has not started')
})

test('a break is confirmed though the platform ends the login with it', async ({
  page,
  site,
  sandbox,
}) => {
  await site.open('breeze', '/m/saferPlay/', { as: 'member' })
  await page.getByRole('button', { name: '7 days' }).click()
  await page.getByRole('button', { name: 'Start now' }).click()
  const told = page.getByRole('dialog', { name: 'Time-out', exact: true })
  await expect(told).toBeVisible()
  endSessions(sandbox)
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(page.locator('html[data-signed-in]')).toHaveCount(0)
  await site.settle()
  await expect(told).toContainText('Until')
})

test('a platform that refuses an excluded player’s login has its reason and end told', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/login/')
  await refuse(page, '**/wps/session/login*', 'safer.excluded', { until: 2 ** 42 })
  await page.locator('[name=username]').fill('member1')
  await page.locator('[name=password]').fill('Sandbox123')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(/self-excluded.* until 2109/)
})

test('the menu draws its offers as skeletons while the status is asked', async ({ page, site }) => {
  await page.route('**/safer/status', () => {})
  await site.open('volt', '/m/home/', { as: 'member', settle: false })
  await expect(page.getByTestId('balance').first()).toContainText(/\d/)
  await page.locator('nav [data-overlay=menu]').click()
  const offers = page.getByRole('dialog').locator('a[data-for=marketing]')
  await expect(offers.first()).toBeAttached()
  const looks = await offers.evaluateAll((all) =>
    all.map((it) => [null, '::before'].map((part) => getComputedStyle(it, part).visibility).join()),
  )
  expect(new Set(looks)).toEqual(new Set(['hidden,visible']))
})
