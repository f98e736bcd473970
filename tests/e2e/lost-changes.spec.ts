import { expect, test } from './fixtures.ts'
import { follow, withoutPictures } from './harness/view.ts'

test.use(withoutPictures)

const button = (page, name) => page.getByRole('button', { name, exact: true }).last()
const lose = (site, path, when = 'after') =>
  site.setFaults({ failures: [{ kind: 'error', when, times: 1, path }] })
const unsure = /may have gone through/

/** Holds a call until the test lets it go on. */
async function hold(page, path) {
  const { promise, resolve } = Promise.withResolvers()
  await page.route(path, resolve, { times: 1 })
  return { arrived: promise }
}

async function apply(page) {
  await page.getByLabel('Remarks').fill('My birthday')
  await button(page, 'Submit').click()
}

test('a limit, a waiting raise, a reality check and a break are found to be set', async ({
  page,
  site,
}) => {
  const main = page.getByRole('main')
  async function setLimit(action, minutes, when?) {
    lose(site, '/wps/safer/limit', when)
    await button(page, `${action}: Time limit`).click()
    await page.getByRole('textbox', { name: 'Limit in minutes' }).fill(minutes)
    await button(page, 'Save').click()
  }
  await site.open('breeze', '/m/saferPlay/', { as: 'member' })
  await setLimit('Set', '30')
  await expect(page.getByText('Your limit is in force.')).toBeVisible()
  await expect(main).toContainText('0 min of 30 min')
  await setLimit('Change', '90')
  await expect(main).toContainText('90 min. The change applies from')
  await expect(page.getByRole('dialog')).toBeHidden()
  await setLimit('Change', '10', 'before')
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(unsure)
  await page.keyboard.press('Escape')

  lose(site, '/wps/safer/realityCheck')
  await button(page, '15 min').click()
  await expect(button(page, '15 min')).toHaveAttribute('aria-pressed', 'true')

  for (const [when, says] of [
    ['before', unsure],
    ['after', /Until .* You cannot play/],
  ]) {
    lose(site, '/wps/safer/break', when)
    await button(page, '7 days').click()
    await button(page, 'Start now').click()
    await expect(page.getByRole('dialog').getByText(says)).toBeVisible()
    await button(page, 'Close').click()
    await expect(page.getByRole('dialog')).toBeHidden()
  }
})

test('a join, a claim and an application are found to be made', async ({ page, site }) => {
  await site.open('breeze', '/m/activityDetail/?id=101', { as: 'member' })
  lose(site, '/wps/promotions/signUp/join')
  await button(page, 'Join').click()
  await expect(page.getByText('You have joined')).toBeVisible()

  await site.open('breeze', '/m/activityDetail/?id=102')
  lose(site, '/wps/promotions/claim')
  await button(page, 'Claim bonus').click()
  await expect(page.getByText('Claimed', { exact: true })).toBeVisible()

  await follow(page, '/m/applyReward/?id=107')
  lose(site, '/wps/promotions/signUp/reward')
  await apply(page)
  await expect(page.getByText('Application sent')).toBeVisible()
  await expect(page).toHaveURL(/activity\/$/)
})

test('an agent’s answer is found to be given', async ({ page, site }) => {
  await site.open('volt', '/m/member/agent/getSalaryContract/', { as: 'agent' })
  await page.route('**/agent/contract', (route) => route.fetch().then(() => route.abort()))
  await button(page, 'Decline').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Decline' }).click()
  await expect(page.getByRole('main')).toContainText('Declined')
  expect(await page.getByText(unsure).count()).toBe(0)
})

test('where the platform gives no step, an offer says what this device sent', async ({
  page,
  site,
}) => {
  const main = page.getByRole('main')
  const stepless = { kind: 'missing', path: '/wps/promotions', fields: ['step'] }
  await site.open('breeze', '/m/applyReward/?id=107', {
    as: 'member',
    faults: { failures: [stepless] },
  })
  await page.route('**/signUp/reward', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  })
  await apply(page)
  await expect(main.getByRole('alert')).toHaveText(unsure)
  await page.reload()
  await expect(main).toContainText(/Your application of .* may have gone through/)
  await apply(page)
  await expect(page.getByText('Application sent')).toBeVisible()
  await site.open('breeze', '/m/activityDetail/?id=107')
  await expect(main).toContainText(/You applied on \d{4}/)
  await expect(button(page, 'Apply again')).toBeVisible()
  await site.open('breeze', '/m/activityDetail/?id=107', { as: 'agent' })
  await expect(button(page, 'Apply for reward')).toBeVisible()
})

test('an application that has left cannot be cancelled, and its outcome follows the player', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/activityDetail/?id=107', { as: 'member' })
  await button(page, 'Apply for reward').click()
  const { arrived } = await hold(page, '**/signUp/reward')
  await apply(page)
  const route = await arrived
  await expect(button(page, 'Cancel')).toBeDisabled()
  await page.goBack()
  await expect(button(page, 'Apply for reward')).toBeVisible()
  await route.continue()
  await expect(page.getByText('Application sent')).toBeVisible()
  await expect(page.getByText('Your application is being checked')).toBeVisible()
})

test('cancelling while pictures are being sent applies for nothing', async ({
  page,
  site,
  sandbox,
}) => {
  await site.open('breeze', '/m/applyReward/?id=104', { as: 'member' })
  const buffer = await page.screenshot()
  await page.getByLabel('Pictures').setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer })
  const { arrived } = await hold(page, '**/signUp/reward')
  await button(page, 'Submit').click()
  const request = (await arrived).request()
  await button(page, 'Cancel').click()
  await expect.poll(() => request.failure()?.errorText).toContain('ABORTED')
  expect(sandbox.state.db.all('SELECT 1 FROM promotion_entries')).toEqual([])
})

test('a failure is told after its sheet was closed, or its screen left', async ({ page, site }) => {
  await site.open('breeze', '/m/saferPlay/', { as: 'member' })
  const limit = await hold(page, '**/safer/limit')
  await button(page, 'Set: Time limit').click()
  await page.getByLabel('Limit in minutes').fill('30')
  await button(page, 'Save').click()
  await page.keyboard.press('Escape')
  await expect(page.getByLabel('Limit in minutes')).toHaveCount(0)
  await (await limit.arrived).fulfill({ status: 400, json: { success: false } })
  await expect(page.getByText('That request was not accepted.')).toBeVisible()

  await follow(page, '/m/feedback/')
  const feedback = await hold(page, '**/member/feedback')
  await page.getByLabel('Your comment').fill('More fish')
  await button(page, 'Send').click()
  const route = await feedback.arrived
  await follow(page, '/m/wallet/')
  await route.abort()
  await expect(page.getByText(unsure)).toBeVisible()
})
