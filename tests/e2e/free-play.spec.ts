import { expect, test } from './fixtures.ts'
import { link, logIn, playerAfterReload, refusal } from './harness/access.ts'
import { field } from './harness/accounts.ts'
import { auditSheet } from './harness/sheets.ts'

const offer = (page) => page.getByRole('dialog', { name: 'You are using play money' })
const deposit = (page) => page.locator('header a[href*=voucherCenter]')

test('a trial player who taps Deposit may decline, or log in and go on to it', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/slot-games/', { as: 'trial' })
  await deposit(page).click()
  await expect(offer(page)).toBeVisible()
  await auditSheet(page)
  await offer(page).getByRole('button', { name: 'Not now' }).click()
  await expect(offer(page)).toBeHidden()
  await deposit(page).click()
  await link(offer(page), 'Log in').click()
  await expect(page).toHaveURL(/login/)
  await page.locator('#back').click()
  await expect(page).toHaveURL(/slot-games/)
  expect(await playerAfterReload(page)).toMatch(/^trial/)

  await site.settle()
  await deposit(page).click()
  await link(offer(page), 'Log in').click()
  await logIn(page)
  await expect(page).toHaveURL(/voucherCenter/)
})

test('a trial player who follows a link to a member’s page registers, and gets there', async ({
  page,
  site,
}) => {
  const main = page.getByRole('main')
  await site.open('volt', '/m/withdraw/', { as: 'trial' })
  await link(offer(page), 'Register').click()
  await expect(page).toHaveURL(/register/)
  await site.settle()
  await main.getByRole('button', { name: 'With username' }).click()
  await field(main, 'username').fill('newbie')
  for (const name of ['password', 'confirmPassword']) await field(main, name).fill('Fresh1234')
  await field(main, 'terms').check()
  await main.locator('[type=submit]').click()
  await page.getByRole('dialog', { name: 'Account created' }).getByRole('button').last().click()
  await expect(page).toHaveURL(/withdraw/)
})

test('a trial player who claims a bonus logs in, and is back at it', async ({ page, site }) => {
  await site.open('breeze', '/m/activityDetail/?id=102', { as: 'trial' })
  await page.getByRole('button', { name: 'Claim bonus' }).click()
  await link(offer(page), 'Log in').click()
  await logIn(page)
  await expect(page).toHaveURL(/activityDetail\/\?id=102$/)
})

test('a trial player finds both ways in from the header, the menu and the member centre', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/home/', { as: 'trial' })
  await link(page.getByRole('banner'), 'Register').click()
  await expect(link(page.getByRole('dialog', { name: 'Register' }), 'Log in')).toBeVisible()
  await page.goBack()
  await page.locator('[data-overlay=menu]').click()
  const menu = page.getByRole('dialog', { name: 'Menu' })
  for (const name of ['Log in', 'Register']) await expect(link(menu, name)).toBeVisible()
  await site.open('volt', '/m/member/home/')
  for (const name of ['Log in', 'Register']) {
    await expect(link(page.getByRole('main'), name)).toBeVisible()
  }
})

test('a platform’s own refusal of a trial player brings the same offer', async ({ page, site }) => {
  const refuse = (route) => route.fulfill(refusal(403, 'session.trial'))
  await site.open('volt', '/m/slot-games/', { as: 'trial' })
  await page.route('**/wps/**', refuse)
  await page
    .getByRole('button', { name: /^Favourite: / })
    .first()
    .click()
  await offer(page).getByRole('button', { name: 'Not now' }).click()
  await page.unroute('**/wps/**')

  await page.route(/wps.*launch/i, refuse)
  await page.locator('a[data-game]').first().click()
  await expect(link(page.getByRole('main'), 'Register')).toBeVisible()
  await page.unroute(/wps.*launch/i)
  await link(page.getByRole('main'), 'Log in').click()
  await logIn(page)
  await expect(page.getByTestId('game-frame')).toBeVisible()
})
