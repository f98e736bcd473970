// What is on screen catches up by itself: after a failure, a lost signal, or time in another tab.
import { addMark } from '#sandbox/finder/marks.ts'
import { lotteriesOf, resultOf } from '#sandbox/lottery/draws.ts'
import { post } from '#sandbox/state/ledger.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { expect, test } from './fixtures.ts'
import { brandOf } from './harness/brands.ts'

const memberOf = ({ state }) =>
  memberByName(state, brandOf('breeze').public.merchantCode, 'member1').id

/** As when the player has been in another app for two minutes. Needs `page.clock.install()`. */
async function comeBack(page) {
  const show = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, hidden)
  await show(true)
  await page.clock.fastForward(120_000)
  await show(false)
}

test('a balance comes after a failed read, with no tap', async ({ page, site }) => {
  await page.clock.install()
  const faults = { failures: [{ kind: 'error', path: '/wps/wallets/gcs' }] }
  await site.open('breeze', '/m/help/', { as: 'member', faults })
  await expect(page.getByRole('img', { name: 'This did not load' })).toBeVisible()
  site.setFaults({})
  await page.clock.fastForward(60_000)
  await expect(page.getByTestId('balance')).toBeVisible()
})

test('a balance that changed while the player was away is renewed, and never blanked', async ({
  page,
  site,
  sandbox,
}) => {
  await page.clock.install()
  await site.open('breeze', '/m/help/', { as: 'member' })
  const balance = await page.getByTestId('balance').elementHandle()
  const before = await balance.textContent()
  post(sandbox.state, { member: memberOf(sandbox), amount: 700, kind: 'win', reference: 'away' })
  await comeBack(page)
  await expect(page.getByTestId('balance')).not.toHaveText(before)
  expect(await balance.evaluate((it) => it.isConnected)).toBe(true)
})

test('the support entry outlives a failed call, and its sheet still leads to help', async ({
  page,
  site,
}) => {
  const faults = { failures: [{ kind: 'error', path: '/wps/system/' }] }
  await site.open('lotus', '/m/en/member/home/', { as: 'member', faults })
  await page.locator('main').getByText('Customer service').click()
  const sheet = page.getByRole('dialog', { name: 'Customer service' })
  await expect(sheet.getByRole('button', { name: 'Try again' })).toBeVisible()
  await expect(sheet.getByRole('link', { name: /^Help/ })).toBeVisible()
  site.setFaults({})
  await expect(sheet.getByRole('link', { name: 'Live chat' })).toBeVisible({ timeout: 20_000 })
})

test('all recovers when the signal returns with no event from the browser', async ({
  page,
  site,
}) => {
  await page.clock.install()
  const lost = /\/(wps|sandbox)\//
  await page.route(lost, (route) => route.abort())
  await site.open('breeze', '/m/favorite/', { as: 'member' })
  await expect(page.getByText('You are offline')).toBeVisible()
  await expect(page.locator('main').getByText('This did not load')).toBeVisible()
  await page.unroute(lost)
  await page.clock.fastForward(4000)
  await expect(page.getByText('You are offline')).toBeHidden()
  await expect(page.getByText('No favourites yet')).toBeVisible()
  await expect(page.getByTestId('balance')).toBeVisible()
})

test('pictures that were lost with the signal come back', async ({ page, site }) => {
  const lost = /\/(wps|sandbox)\//
  await page.route(lost, (route) => route.abort())
  await site.open('breeze', '/m/slot-games/')
  const card = page.locator('[data-game]').first()
  await expect(card.locator('img')).toHaveCount(0)
  await page.unroute(lost)
  await expect(card.locator('img')).toHaveCount(1, { timeout: 20_000 })
})

test('one call that is always lost does not set the others going round', async ({ page, site }) => {
  await page.clock.install()
  let calls = 0
  await page.route('**/wps/wallets/gcs', (route) => route.abort().then(() => calls++))
  const faults = { failures: [{ kind: 'error', path: '/wps/member/info' }] }
  await site.open('breeze', '/m/help/', { as: 'member', faults })
  await page.clock.fastForward(60_000)
  await site.settle()
  expect(calls).toBeGreaterThan(1)
  expect(calls).toBeLessThan(8)
})

test('a favourite from another device shows in the list, with its heart filled', async ({
  page,
  site,
  sandbox,
}) => {
  await page.clock.install()
  await site.open('breeze', '/m/fish-games/', { as: 'member' })
  const ids = await page
    .locator('[data-game]')
    .evaluateAll((all) => all.map((it) => it.dataset.game))
  const filled = page.getByRole('button', { name: /^Favourite: /, pressed: true })
  addMark(sandbox.state, memberOf(sandbox), 'favourite', ids[0])
  await page.getByRole('button', { name: 'Favourites', exact: true }).click()
  await expect(filled).toHaveCount(1)
  addMark(sandbox.state, memberOf(sandbox), 'favourite', ids[1])
  await comeBack(page)
  await expect(filled).toHaveCount(2)
})

test('a new lottery result arrives while the results are open', async ({ page, site, sandbox }) => {
  const lottery = lotteriesOf(sandbox.state.catalogue).find((it) => !it.isVietnamese)
  const next = resultOf(lottery, Math.floor(Date.now() / lottery.period) + 1)
  let time = next.drawTime - 1000
  sandbox.state.now = () => time
  await page.clock.install()
  await site.open('breeze', `/m/lotteryResults/?code=${lottery.code}`)
  await expect(page.getByRole('list', { name: 'Results' })).toHaveCount(10)
  await expect(page.getByText(`Draw ${next.numero}`)).toHaveCount(0)
  time = next.drawTime
  await page.clock.fastForward(15_000)
  await expect(page.getByText(`Draw ${next.numero}`)).toBeVisible()
})

test('a 404 for a call that has worked is a failure that passes', async ({ page, site }) => {
  await page.clock.install()
  await site.open('lotus', '/m/en/leaderboard/')
  site.setFaults({ absent: ['rankList'] })
  await page.locator('main').getByRole('button', { pressed: false }).last().click()
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible()
  site.setFaults({})
  await page.clock.fastForward(60_000)
  await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0)
  await expect(page.getByText('not available')).toHaveCount(0)
})

test.describe('on a platform that names its providers only by code', () => {
  test.use({ profile: 'specification' })

  test('a code reads as words', async ({ page, site }) => {
    await site.open('breeze', '/m/elott/')
    await expect(page.getByText('TCG Lotto VN').first()).toBeVisible()
    await expect(page.locator('main')).not.toContainText('TCG_')
  })
})
