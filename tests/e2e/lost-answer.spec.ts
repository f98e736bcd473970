import { expect, test } from './fixtures.ts'
import { follow, withoutPictures } from './harness/view.ts'

test.use(withoutPictures)

const tap = (page, name) => page.getByRole('button', { name }).last().click()
const lost = (path) => ({ kind: 'error', when: 'after', times: 1, path })
const silent = { kind: 'error', path: '/wps/operations' }

test('a settled deposit leads to payment, and a withdrawal reads as requested', async ({
  page,
  site,
}) => {
  const main = page.getByRole('main')
  const notice = main.getByRole('alert')
  await site.open('breeze', '/m/voucherCenter/', { as: 'member' })
  site.setFaults({ failures: [lost('/wps/cashier/deposits'), silent] })
  await tap(page, /^20$/)
  await tap(page, 'Deposit €20.00')
  await expect(notice).toContainText('Outcome unknown')
  // The gateway's list has it, even if the key is never settled.
  await expect(main.getByRole('link', { name: 'Continue to payment' })).toBeVisible()
  await follow(page, '/m/wallet/')
  site.setFaults({})
  await page.reload()
  await expect(notice).toContainText('added to your balance only after you pay')
  await page.reload()
  await notice.getByRole('link', { name: 'Continue to payment' }).click()
  await expect(main).toContainText('Waiting for payment')
  await main.getByRole('link', { name: 'Continue to payment' }).click()
  await tap(page, 'Pay with play money')
  await expect(main.getByTestId('balance')).toHaveText('€1,020.00')
  await expect(notice).toBeHidden()

  await follow(page, '/m/withdraw/')
  await tap(page, 'Add an account')
  await page.getByLabel('Bank name').fill('First Bank')
  await page.getByLabel('Account holder').fill('A Player')
  await page.getByLabel('IBAN').fill('IE29 AIBK 9311 5212 3456 78')
  await tap(page, 'Save')
  await expect(page.getByRole('dialog')).toBeHidden()
  await site.settle()
  site.setFaults({ failures: [lost('/wps/cashier/withdrawals')] })
  await main.getByLabel('Amount').fill('100')
  await tap(page, 'Withdraw €100.00')
  await tap(page, 'Check now')
  await expect(notice).toContainText('paid out after the request is processed')
  await site.settle()
  site.setFaults({ failures: [lost('/wps/cashier/withdrawals/cancel')] })
  await tap(page, 'Cancel withdrawal')
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel withdrawal' }).click()
  await tap(page, 'Check now')
  await expect(notice).toContainText('Withdrawal cancelled')
})

test('with no settle call, the player checks the record and goes on, in every tab', async ({
  page,
  site,
  context,
}) => {
  const notice = (tab) => tab.getByRole('main').getByRole('alert')
  await site.open('breeze', '/m/fundTransfer/', { as: 'member' })
  site.setFaults({ failures: [lost('/wps/wallets/transfer')], absent: ['settleOperation'] })
  await transfer(page)
  await tap(page, 'Check now')
  await expect(notice(page)).toContainText(/Transfer · €40.00\d{4}\/\d\d\/\d\d .+We cannot tell/)
  await notice(page).getByRole('button', { name: 'Customer service' }).click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await notice(page).getByRole('link', { name: 'Account record' }).click()
  await expect(page.getByRole('main')).toContainText('€40.00')
  await expect(page).toHaveURL(/transaction\/record/)

  const [other] = await Promise.all([
    context.waitForEvent('page'),
    page.evaluate(() => void open('/m/fundTransfer/')),
  ])
  await page.goto(site.url('breeze', '/m/withdraw/'))
  await expect(notice(page)).toContainText('We cannot tell')
  await tap(other, 'I have checked')
  await expect(notice(page)).toBeHidden()
  await transfer(other)
  await expect(other.getByRole('main').getByTestId('balance')).toHaveText('€920.00')
})

function breakStorage(how) {
  const refuse = () => {
    throw new DOMException('Refused', 'SecurityError')
  }
  if (how === 'full') Storage.prototype.setItem = refuse
  if (how === 'full') return
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, { get: refuse })
  }
  Object.defineProperty(document, 'cookie', { get: () => '', set() {} })
}

async function logIn(page, address) {
  await page.goto(address)
  await page.getByTestId('age-confirm').click()
  await page.locator('main [name=username]').fill('member1')
  await page.locator('main [name=password]').fill('Sandbox123')
  await page.locator('main [type=submit]').click()
}

async function transfer(page) {
  await page.getByRole('radio', { name: /^JL/ }).check()
  await page.getByLabel('Amount').fill('40')
  await tap(page, 'Transfer €40.00')
}

for (const [how, where] of [
  ['full', 'another tab'],
  ['blocked with cookies', 'a new load'],
]) {
  test(`with storage ${how}, ${where} cannot repeat an unsettled call`, async ({
    page,
    site,
    context,
  }) => {
    await context.addInitScript(breakStorage, how)
    const address = site.url('breeze', '/m/login/?next=/m/fundTransfer/')
    await logIn(page, address)
    site.setFaults({ failures: [lost('/wps/wallets/transfer'), silent] })
    await transfer(page)
    await expect(page.getByRole('main')).toContainText('Outcome unknown')
    const kept = (tab) => tab.evaluate(() => document.cookie + window.name)
    expect(await kept(page)).toMatch(/^unsettled-\w+=[\da-f]{32}\.transfer\.\.\d{13}$/)

    await page.reload()
    const next = how === 'full' ? await context.newPage() : page
    const main = next.getByRole('main')
    await logIn(next, address)
    await transfer(next)
    await expect(main).toContainText('We are still checking your last request.')
    site.setFaults({})
    await next.evaluate(() => dispatchEvent(new Event('online')))
    await expect(main).toContainText('The money has been moved', { timeout: 10_000 })
    await expect(main.getByTestId('balance')).toHaveText('€960.00')
    await main.getByRole('button', { name: 'Close' }).click()
    expect(await kept(next)).toBe('')
  })
}
