import { expect, test } from './fixtures.ts'
import { endSessions, link, logIn, playerAfterReload } from './harness/access.ts'
import { signedIn } from './harness/accounts.ts'

async function openTab({ context, site }, path) {
  const tab = await context.newPage()
  await tab.goto(site.url('volt', path))
  await expect(tab.locator('main astro-island[ssr]')).toHaveCount(0)
  return tab
}

test('open tabs follow a login, and leave their login and registration forms', async ({
  page,
  context,
  site,
}) => {
  await site.open('volt', '/m/login/')
  const waiting = await openTab({ context, site }, '/m/login/?next=/m/wallet/')
  const registering = await openTab({ context, site }, '/m/register/')
  const browsing = await openTab({ context, site }, '/m/slot-games/')
  await link(browsing.getByRole('banner'), 'Log in').click()
  await expect(browsing.getByRole('dialog')).toBeVisible()
  await logIn(page)
  await expect(waiting).toHaveURL(/\/m\/wallet\/$/)
  await expect(registering).toHaveURL(/home/)
  await expect(browsing.getByRole('dialog')).toBeHidden()
  await expect(browsing.getByTestId('balance')).toContainText(/\d/)
})

test('a login that is not remembered reaches a new tab, and ends with the last', async ({
  page,
  context,
  site,
}) => {
  await site.open('volt', '/m/home/', { as: 'member' })
  const second = await openTab({ context, site }, '/m/voucherCenter/')
  await expect(second.locator('input[name=amount]')).toBeVisible()
  await expect(second).toHaveURL(/\/m\/voucherCenter\/$/)
  await expect(second.getByText('You are not logged in')).toHaveCount(0)
  expect(await second.evaluate(() => localStorage.MC_SESSION_INFO)).toBeUndefined()
  await page.close()
  expect(await playerAfterReload(second)).toBe('member1')
  await second.close()
  const later = await context.newPage()
  await later.goto(site.url('volt', '/m/voucherCenter/'))
  await expect(later).toHaveURL(/login/)
  await expect(signedIn(later)).toHaveCount(0)
})

test('a tab with a dead token takes the same player’s new one, and keeps its form', async ({
  page,
  context,
  site,
  sandbox,
}) => {
  await site.open('volt', '/m/feedback/', { as: 'member' })
  await page.locator('textarea').fill('More fish')
  const other = await openTab({ context, site }, '/m/wallet/')
  await expect(signedIn(other)).toBeAttached()
  endSessions(sandbox)
  await other.reload()
  await logIn(other)
  await page.getByRole('button', { name: 'Send' }).click()
  await expect(page.locator('textarea')).toHaveValue('')
  await expect(page).toHaveURL(/feedback/)
  expect(JSON.stringify(site.outbox())).toContain('More fish')
})

test('free play stays in its tab, and leaves a remembered login alone', async ({
  page,
  context,
  site,
}) => {
  await site.open('volt', '/m/login/')
  // As a tab that slept through the login.
  const asleep = await context.newPage()
  await asleep.addInitScript(() => delete window.BroadcastChannel)
  await asleep.goto(site.url('volt', '/m/login/'))
  await expect(asleep.locator('main form:not([data-holds])')).toBeVisible()
  await logIn(page, { remember: true })
  await asleep.getByRole('button', { name: 'Try with play money' }).click()
  await expect(asleep).toHaveURL(/home/)
  expect(await playerAfterReload(asleep)).toMatch(/^trial/)
  expect(await playerAfterReload(page)).toBe('member1')
})

test('a trial player’s game is not taken over by a login in another tab', async ({
  page,
  context,
  site,
}) => {
  await site.open('volt', '/m/slot-games/', { as: 'trial' })
  await page.locator('a[data-game]').first().click()
  await expect(page.getByTestId('game-frame')).toBeVisible()
  const witness = await openTab({ context, site }, '/m/help/')
  const other = await openTab({ context, site }, '/m/login/')
  await logIn(other)
  await expect(signedIn(witness)).toBeAttached()
  expect(await page.evaluate(() => sessionStorage.MC_SESSION_INFO)).toContain('~trial')
})

test('a tab that was away does not show its draft to the next remembered player', async ({
  page,
  context,
  site,
}) => {
  await site.open('volt', '/m/login/?next=/m/feedback/')
  await logIn(page, { remember: true })
  await page.locator('textarea').fill('More fish')
  await page.reload()
  await expect(page.locator('textarea')).toHaveValue('More fish')
  // As at a payment page, or when the browser has discarded the tab.
  await page.goto('about:blank')
  const other = await openTab({ context, site }, '/m/set/')
  await other.getByRole('button', { name: 'Log out' }).click()
  await other.getByRole('dialog').getByRole('button', { name: 'Log out' }).click()
  await expect(other).toHaveURL(/home/)
  await other.goto(site.url('volt', '/m/login/'))
  await logIn(other, { username: 'agent1', remember: true })
  await site.open('volt', '/m/feedback/')
  await expect(page.locator('textarea')).toHaveValue('')
})
