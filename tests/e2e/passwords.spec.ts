import { storePaymentPassword } from '#sandbox/club/payment-password.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { hashPassword } from '#sandbox/state/secrets.ts'
import { lastLink } from '#tests/sandbox/auth/steps.ts'
import { expect, test } from './fixtures.ts'
import { button, changeMember, field, signedIn, submit, typeCode } from './harness/accounts.ts'
import { follow } from './harness/view.ts'

const phone = '+353851234567'
const lost = (path, when = 'after') => ({ kind: 'error', when, times: 1, path })
const change = {
  oldPassword: 'Sandbox123',
  newPassword: 'Newer1234',
  confirmNewPassword: 'Newer1234',
}
const row = (page, name) => page.locator('main').getByRole('button', { name: RegExp(`^${name}`) })

async function askForLink(page, site) {
  const main = page.locator('main')
  await site.open('breeze', '/m/forget/')
  await button(main, 'By e-mail').click()
  await submit(main, { username: 'member1', email: 'member1@example.com' })
  await expect(main).toContainText('If these details match an account')
}

async function openLink(page, site, sandbox) {
  await page.goto(lastLink(sandbox.state).href)
  await site.settle()
}

test('an account with no contact is led to support, and told to add one', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  await changeMember(sandbox, 'breeze01', { email: null })
  await askForLink(page, site)
  await expect(main).not.toContainText('Check your e-mail')
  await expect(main).toContainText('No phone or e-mail on your account?')
  await button(main, 'Customer service').click()
  await expect(page.getByRole('dialog', { name: 'Customer service' })).toBeVisible()

  await site.open('breeze', '/m/securityCenter/', { as: 'member' })
  await expect(main).toContainText('so that you can recover your account')
  await row(page, 'E-mail').click()
  await submit(page.getByRole('dialog'), { email: 'a@b.co', password: 'Sandbox123' })
  await expect(main).not.toContainText('so that you can recover your account')
})

test('with no way to reset, "Forgot password?" opens support', async ({ page, site }) => {
  const value = { whitelabel: {}, imageCDNs: [], passwordReset: { sms: false, email: false } }
  await page.route('**/wps/system/template', (route) =>
    route.fulfill({ json: { success: true, value } }),
  )
  await site.open('breeze', '/m/login/')
  await button(page, 'Forgot password?').click()
  await expect(page.getByRole('dialog', { name: 'Customer service' })).toBeVisible()
})

test('a social account is never asked for a password', async ({ page, site }) => {
  const main = page.locator('main')
  await site.open('volt', '/m/login/?next=/m/member/home/')
  const [consent] = await Promise.all([page.waitForEvent('popup'), button(main, 'Google').click()])
  await consent.getByLabel('Any name').fill('Ana')
  await button(consent, 'Allow').click()
  await expect(page).toHaveURL(site.url('volt', '/m/member/home/'))
  for (const path of ['/m/member/home/', '/m/set/', '/m/securityCenter/']) {
    await site.open('volt', path)
    await expect(page.locator('a[href*=changePsw]')).toHaveCount(0)
  }
  await site.open('volt', '/m/changePsw/')
  await expect(main).toContainText('Your account has no password')
  await main.getByRole('link', { name: 'Security centre' }).click()
  for (const [name, values] of [
    ['Payment password', { paymentPassword: '135790' }],
    ['E-mail', { email: 'a@b.co' }],
  ]) {
    await row(page, name).click()
    await submit(page.getByRole('dialog'), values)
    await expect(row(page, name)).toContainText('Change')
  }
})

test('an account that logs in by SMS changes its number, and can set a password', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  await site.open('breeze', '/m/home/', { as: 'member' })
  await changeMember(sandbox, 'breeze01', { password: null, email: null, phone: '+35699123456' })
  await follow(page, '/m/securityCenter/')
  await row(page, 'Mobile number').click()
  const sheet = page.getByRole('dialog')
  await field(sheet, 'mobileNum').fill(phone)
  await typeCode(sheet, sandbox)
  await submit(sheet)
  await expect(row(page, 'Mobile number')).toContainText('567')

  await site.open('breeze', '/m/changePsw/')
  await main.getByRole('link', { name: 'Set a password' }).click()
  await site.settle()
  await field(main, 'mobileNum').fill(phone)
  await typeCode(main, sandbox)
  await submit(main, { newPassword: 'Newer1234' })
  await expect(page).toHaveURL(/home/)
  await follow(page, '/m/set/')
  await expect(main.getByRole('link', { name: 'Change password' })).toBeVisible()
})

test('withdrawing asks only for the payment password, whose lock says how long', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  const { state } = sandbox
  await site.open('breeze', '/m/home/', { as: 'member' })
  await changeMember(sandbox, 'breeze01', { password: null })
  const { id } = memberByName(state, 'breeze01', 'member1')
  storePaymentPassword(state, id, await hashPassword('135790'))
  state.db.run(
    `INSERT INTO payout_accounts (member, kind, institution, holder, number)
     VALUES (?, 'bank', 'First Bank', 'A Player', '12345678')`,
    id,
  )
  await follow(page, '/m/withdraw/')
  await submit(main, { amount: '100', paymentPassword: '000000' })
  await expect(main).toContainText('The payment password is wrong.')
  await expect(main.locator('[type=password]')).toHaveCount(1)
  state.db.run("UPDATE proofs SET tries = 5 WHERE purpose = 'payment.password.wrong'")
  await submit(main, { paymentPassword: '135790' })
  await expect(main).toContainText('Too many wrong tries. Try again later. Time to wait: 15 min.')
})

test('a reset link names its account, and says at once that it is used', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  await askForLink(page, site)
  await openLink(page, site, sandbox)
  await expect(main).toContainText('For the account member1.')
  await submit(main, { newPassword: 'Newer1234' })
  await expect(signedIn(page)).toBeAttached()
  await page.evaluate(() => sessionStorage.clear())
  await openLink(page, site, sandbox)
  await expect(main).toContainText('This link has expired or was already used.')
  await expect(field(main, 'newPassword')).toHaveCount(0)
  await main.getByRole('link', { name: 'Ask for a new link' }).click()
  await expect(field(main, 'email')).toBeVisible()
})

test('a link that cannot be checked still works, and its lost answer is no failure', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  await askForLink(page, site)
  site.setFaults({ absent: ['checkResetLink'], failures: [lost('/wps/member/password/reset')] })
  await openLink(page, site, sandbox)
  await submit(main, { newPassword: 'Newer1234' })
  await expect(main.getByRole('alert')).toContainText('may have gone through')
  await submit(main)
  await expect(main.getByRole('alert')).toContainText('your new password already works')
})

test('a reset by link whose answer is lost logs in', async ({ page, site, sandbox }) => {
  await askForLink(page, site)
  await openLink(page, site, sandbox)
  site.setFaults({ failures: [lost('/wps/member/password/reset')] })
  await submit(page.locator('main'), { newPassword: 'Newer1234' })
  await expect(page.getByText('Password saved')).toBeVisible()
  await expect(signedIn(page)).toBeAttached()
})

test('a reset by SMS keeps its code through a lost answer, and the retry finds out', async ({
  page,
  site,
  sandbox,
}) => {
  const main = page.locator('main')
  await changeMember(sandbox, 'breeze01', { phone })
  await site.open('breeze', '/m/forget/')
  await field(main, 'mobileNum').fill(phone)
  await typeCode(main, sandbox)
  site.setFaults({
    failures: [lost('/wps/member/password/phone'), lost('/wps/session/login', 'before')],
  })
  await submit(main, { newPassword: 'Newer1234' })
  await expect(main.getByRole('alert')).toContainText('may have gone through')
  await submit(main)
  await expect(page.getByText('Password saved')).toBeVisible()
  await expect(signedIn(page)).toBeAttached()
})

test('a reset that keeps failing tries one login', async ({ page, site, sandbox }) => {
  const main = page.locator('main')
  let logins = 0
  page.on('request', (it) => it.url().includes('/wps/session/login') && logins++)
  await askForLink(page, site)
  await openLink(page, site, sandbox)
  site.setFaults({ failures: [{ ...lost('/wps/member/password/reset', 'before'), times: 5 }] })
  for (let turn = 0; turn < 5; turn++) {
    await submit(main, { newPassword: `Newer123${turn}` })
    await site.settle()
    await expect(main.getByRole('alert')).toContainText('may have gone through')
  }
  expect(logins).toBe(1)
})

test('a changed password whose answer is lost reads as saved', async ({ page, site }) => {
  await site.open('breeze', '/m/changePsw/', { as: 'member' })
  site.setFaults({ failures: [lost('/wps/member/password')] })
  await submit(page.locator('main'), change)
  await expect(page.getByText('Password saved')).toBeVisible()
})

test('a wrong old password is still called wrong after a lost answer', async ({ page, site }) => {
  const main = page.locator('main')
  await site.open('breeze', '/m/changePsw/', { as: 'member' })
  site.setFaults({ failures: [lost('/wps/member/password')] })
  await submit(main, { ...change, oldPassword: 'Wrong1234' })
  await expect(main.getByRole('alert')).toContainText('may have gone through')
  await submit(main)
  await expect(main).toContainText('This is not your current password')
})

test.describe('on a platform that cannot tell', () => {
  test.use({ profile: 'specification' })

  test('a retry says that the new password may work, also after a reload', async ({
    page,
    site,
  }) => {
    const main = page.locator('main')
    await site.open('breeze', '/m/changePsw/', { as: 'member' })
    site.setFaults({ failures: [lost('/wps/member/password')] })
    await submit(main, change)
    await expect(main.getByRole('alert')).toContainText('may have gone through')
    await submit(main)
    await expect(main.getByRole('alert')).toContainText('your new password already works')
    await page.reload()
    await site.settle()
    await submit(main, change)
    await expect(main.getByRole('alert')).toContainText('your new password already works')
    await expect(main).not.toContainText('not your current password')
  })
})

test('the security centre finds out what became of each lost answer', async ({
  page,
  site,
  sandbox,
}) => {
  const sheet = page.getByRole('dialog')
  await site.open('breeze', '/m/home/', { as: 'member', settle: false })
  await site.open('breeze', '/m/securityCenter/', { as: 'member' })
  for (const [name, path, values, shown] of [
    ['Payment password', 'paymentPassword', { paymentPassword: '135790' }, '••••••'],
    ['E-mail', 'email', { email: 'a@b.co' }, '@b.co'],
    ['Mobile number', 'mobile', { mobileNum: phone }, '567'],
  ]) {
    await row(page, name).click()
    if (values.mobileNum) {
      await field(sheet, 'mobileNum').fill(phone)
      await typeCode(sheet, sandbox)
    }
    site.setFaults({ failures: [lost(`/wps/member/security/${path}`)] })
    await submit(sheet, { ...values, password: 'Sandbox123' })
    await expect(sheet).toBeHidden()
    await expect(row(page, name)).toContainText(shown)
  }
  site.setFaults({ failures: [lost('/wps/member/security/sessions')] })
  await row(page, 'Other devices').click()
  await button(sheet, 'Log out other devices').click()
  await expect(row(page, 'Other devices')).toContainText('Logged in: 0')
  await site.settle()
  expect(await page.getByText('may have gone through').count()).toBe(0)
})
