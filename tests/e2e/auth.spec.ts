import { changeAccounts } from '#sandbox/auth/back-office.ts'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { lastCode, lastLink, solve } from '#tests/sandbox/auth/steps.ts'
import { expect, test } from './fixtures.ts'
import { button, field, signedIn, submit, typeCode } from './harness/accounts.ts'
import { auditSheet } from './harness/sheets.ts'
import { viewOf } from './harness/view.ts'

const storage = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))

test('the popups replace each other, and a failed login asks for a captcha', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/slot-games/')
  await page.locator('header [data-overlay=login]').click()
  const popup = page.locator('dialog[open]')
  await popup.getByRole('link', { name: 'Forgot password?' }).click()
  await expect(popup).toHaveAccessibleName('Forgot password')
  await page.goBack()
  await expect(popup).toHaveCount(0)
  await page.locator('header [data-overlay=login]').click()
  await popup.getByRole('link', { name: 'Register' }).click()
  await expect(popup).toHaveAccessibleName('Register')
  await popup.getByRole('link', { name: 'Log in' }).click()
  await expect(popup).toHaveAccessibleName('Log in')

  await submit(popup, {})
  await expect(field(popup, 'username')).toBeFocused()
  await submit(popup, { username: 'member1', password: 'wrong' })
  await expect(popup.getByRole('alert')).toHaveText('The username or password is wrong.')
  await expect(button(popup, 'Get another').locator('img')).toBeVisible()
  await popup.getByRole('button', { name: /Answer a question/ }).click()
  const captcha = solve(await popup.getByText(/^What is/).textContent())
  await expect(field(popup, 'captcha')).toBeFocused()
  const sent = page.waitForRequest('**/wps/session/login')
  await submit(popup, { password: 'Sandbox123', captcha })
  expect((await sent).headers()['content-type']).toBe('application/jose')
  await expect(signedIn(page)).toBeAttached()
  await expect(popup).toHaveCount(0)
  await expect(page).toHaveURL(/slot-games/)
})

test('an invited player registers by mobile, and later logs in by SMS', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  await site.open('breeze', '/m/slot-games/?affiliateCode=agent1')
  await site.open('breeze', '/m/register/')
  await expect(main).toContainText('Invitation code agent1 will be used.')
  await expect(button(main, 'Register')).toBeDisabled()
  await field(main, 'mobileNum').fill('085 123 4567')
  await typeCode(main, sandbox)
  await page.reload()
  await expect(field(main, 'mobileNum')).toHaveValue('085 123 4567')
  await expect(main.getByRole('button', { name: /^\d+ s$/ })).toBeDisabled()
  await field(main, 'password').fill('Fresh1234')
  await main.getByRole('link', { name: 'Read the terms' }).click()
  await button(page.locator('dialog[open]'), 'Close').click()
  await field(main, 'terms').check()
  await submit(main, { code: lastCode(sandbox.state), confirmPassword: 'Fresh1234' })
  const welcome = page.getByRole('dialog', { name: 'Account created' })
  await expect(welcome).toContainText(/Your username is player\d+/)
  await auditSheet(page)
  await welcome.getByRole('button').last().click()
  await expect(page).not.toHaveURL(/register/)
  const invited =
    'SELECT a.username FROM members m JOIN members a ON a.id = m.referrer WHERE m.phone = ?'
  expect(sandbox.state.db.get(invited, '+353851234567').username).toBe('agent1')

  await page.evaluate(() => sessionStorage.clear())
  await site.open('breeze', '/m/login/')
  await button(main, 'By SMS').click()
  await field(main, 'mobileNum').fill('+٣٥٣ ٨٥١٢٣٤٥٦٧')
  await typeCode(main, sandbox)
  await submit(main, {})
  await expect(page).toHaveURL(/home/)
  await expect(signedIn(page)).toBeAttached()
})

test('a trial player registers by username with more fields on', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  const fields = { birthday: 'required', email: 'required', paymentPassword: 'optional' }
  changeSignUp(sandbox.state, 'volt01', { fields })
  await site.open('volt', '/m/login/')
  await button(main, 'Try with play money').click()
  await expect(page).toHaveURL(/home/)
  expect(await storage(page)).toContain('volt01~trial')
  await site.open('volt', '/m/register/')
  await button(main, 'With username').click()
  await field(main, 'terms').check()
  const secrets = { password: 'Fresh1234', confirmPassword: 'Fresh1234' }
  await submit(main, { username: 'newbie', ...secrets, birthday: '2020-01-01', email: 'a@b.co' })
  await expect(field(main, 'birthday')).toBeFocused()
  await expect(main).toContainText('You must be 21 or older.')
  await submit(main, { birthday: '1990-01-01' })
  await expect(page.getByRole('dialog')).toContainText('Your username is newbie.')
  expect(await storage(page)).not.toMatch(/Fresh1234|volt01~trial|a@b\.co/)
})

test('social login goes through the consent page; the agent page is for agents', async ({
  page,
  site,
}) => {
  const main = page.locator('main')
  await site.open('volt', '/m/agent/')
  await expect(button(main, 'Google')).toHaveCount(0)
  await submit(main, { username: 'member1', password: 'Sandbox123' })
  await expect(main.getByRole('alert')).toHaveText('Only agents can log in here.')
  await submit(main, { username: 'agent1' })
  await expect(page).toHaveURL(/member\/agent/)

  await page.evaluate(() => sessionStorage.clear())
  await site.open('volt', '/m/login/')
  const consent = async () =>
    (await Promise.all([page.waitForEvent('popup'), button(main, 'Google').click()]))[0]
  await (await consent()).close()
  await expect(button(main, 'Google')).toBeEnabled()
  const popup = await consent()
  await popup.getByLabel('Any name').fill('Ana')
  await button(popup, 'Allow').click()
  await expect(page).toHaveURL(/home/)
  expect(await storage(page)).toMatch(/google\d+/)
})

test('a password is reset from the mailed link, then changed', async ({ page, site, sandbox }) => {
  const main = page.locator('main')
  await site.open('breeze', '/m/changePsw/')
  await expect(page).toHaveURL(/home/)
  await site.open('breeze', '/m/forget/')
  await button(main, 'By e-mail').click()
  await submit(main, { username: 'member1', email: 'member1@example.com' })
  await expect(main).toContainText('a link is on its way')
  await page.goto(lastLink(sandbox.state).href)
  await site.settle()
  await submit(main, { newPassword: 'Newer1234' })
  await expect(page).toHaveURL(/home/)

  await site.open('breeze', '/m/changePsw/')
  const to = (password) => ({ newPassword: password, confirmNewPassword: password })
  await submit(main, { oldPassword: 'Newer1234', ...to('Newer1234') })
  await button(page.getByRole('dialog', { name: 'Notice' }), 'OK').click()
  await submit(main, to('Third1234'))
  await expect(page.getByText('Password saved')).toBeVisible()
  await expect(page).toHaveURL(/home/)
})

test('expiry leads to login and back, and a logout ends every tab', async ({
  page,
  context,
  site,
  sandbox,
}) => {
  await site.open('breeze', '/m/favorite/', { as: 'member' })
  sandbox.state.db.run('DELETE FROM sessions')
  await page.reload()
  await expect(page).toHaveURL(/login/)
  await site.settle()
  await field(page, 'remember').check()
  await submit(page.locator('main'), { username: 'member1', password: 'Sandbox123' })
  await expect(page).toHaveURL(/\/m\/favorite\/$/)

  const other = await context.newPage()
  await other.goto(site.url('breeze', '/m/favorite/'))
  await expect(signedIn(other)).toBeAttached()
  await page.bringToFront()
  await page.locator('[data-overlay=menu]').click()
  await button(page, 'Log out').click()
  await button(page.getByRole('dialog', { name: /^Log out/ }), 'Log out').click()
  await expect(other).toHaveURL(/home/)
  await expect(signedIn(other)).toHaveCount(0)
  expect(await storage(page)).not.toContain('MC_SESSION_INFO')
  await expect.poll(() => sandbox.state.db.all('SELECT * FROM sessions')).toEqual([])
})

test('a member leaves registration without waiting for its script', async ({ page, site }) => {
  await page.route('**/_assets/register.*.js', (route) => route.abort())
  await site.open('breeze', '/m/register/?next=/m/wallet/', { as: 'member', settle: false })
  await expect(page).toHaveURL(site.url('breeze', '/m/wallet/'))
})

for (const form of ['login', 'register']) {
  test(`a member leaves ${form} once, though its form starts meanwhile`, async ({ page, site }) => {
    const wallet = site.url('breeze', '/m/wallet/')
    const held = []
    await page.route(wallet, (route) => held.push(route))
    await site.open('breeze', `/m/${form}/?next=/m/wallet/`, { as: 'member', settle: false })
    await viewOf(page)
    expect(held).toHaveLength(1)
    await held[0].continue()
    await expect(page).toHaveURL(wallet)
  })
}

test('a login popup closes itself for a member', async ({ page, site }) => {
  await site.open('breeze', '/m/home/', { as: 'member' })
  await page.evaluate(() => {
    addEventListener('popstate', () => Object.assign(window, { wentBack: true }))
    document.querySelector('main').insertAdjacentHTML('beforeend', '<i data-overlay="login"></i>')
    document.querySelector('i[data-overlay]').click()
  })
  await expect.poll(() => page.evaluate(() => window.wentBack)).toBe(true)
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('the platform chooses the dialing code, the invitation, free play and the layouts', async ({
  page,
  site,
  sandbox,
}) => {
  const choices = { country: '356', domainAffiliate: 'agent1', freePlay: false }
  changeAccounts(sandbox.state, 'breeze01', choices)
  await site.open('breeze', '/m/register/')
  await expect(page.getByLabel('Country code')).toHaveValue('356')
  await expect(field(page, 'affiliateCode')).toHaveValue('agent1')

  changeAccounts(sandbox.state, 'volt01', { ...choices, memberList: true, depositList: true })
  await site.open('volt', '/m/set/')
  await page.getByRole('link', { name: 'Feedback' }).click()
  await expect(page.getByText('You are not logged in. Please log in first.')).toBeVisible()
  await site.settle()
  await expect(button(page, 'Try with play money')).toHaveCount(0)
  await submit(page.locator('main'), { username: 'ab', password: 'Sandbox123' })
  await expect(page.getByText('The username format is incorrect')).toBeVisible()

  const isRow = async (item) => (await item.boundingBox()).width > page.viewportSize().width * 0.8
  await site.open('volt', '/m/member/home/', { as: 'member' })
  expect(await isRow(page.locator('main').getByRole('link', { name: 'Betting record' }))).toBe(true)
  await page.locator('main').getByRole('link', { name: 'Deposit' }).click()
  await site.settle()
  expect(await isRow(page.getByRole('radio').first())).toBe(true)
})
