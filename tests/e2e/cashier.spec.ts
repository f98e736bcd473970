import sharp from 'sharp'
import { expect, test } from './fixtures.ts'
import { auditSheet } from './harness/sheets.ts'

function controls(page) {
  const main = page.getByRole('main')
  return {
    main,
    balance: main.getByTestId('balance'),
    amount: main.getByLabel('Amount'),
    tap: (name) => page.getByRole('button', { name }).last().click(),
  }
}

test('a member deposits, withdraws and finds the records', { tag: '@quick' }, async ({
  page,
  site,
}) => {
  const { main, balance, amount, tap } = controls(page)
  await site.open('breeze', '/m/voucherCenter/', { as: 'member' })
  await expect(amount).toHaveValue('')
  await amount.fill('1.000')
  await tap(/^Deposit/)
  await expect(main).toContainText('This could mean two amounts')
  await tap(/^20$/)
  await tap('Deposit €20.00')
  await page.getByRole('link', { name: 'Back to Breeze' }).click()
  await expect(main).toContainText('Waiting for payment')
  await main.getByRole('link', { name: 'Continue to payment' }).click()
  await tap('Make the payment fail')
  await expect(main).toContainText('Deposit not completed')
  await main.getByRole('link', { name: 'Try again' }).click()
  await amount.fill('٢٥.٥')
  await tap('Deposit €25.50')
  await tap('Pay with play money')
  await expect(main).toContainText('Deposit received')
  await expect(balance).toHaveText('€1,025.50')

  await page.goto(site.url('breeze', '/m/withdraw/'))
  await tap('Add an account')
  await auditSheet(page)
  await page.getByLabel('Bank name').fill('First Bank')
  await page.getByLabel('Account holder').fill('A Player')
  await page.getByLabel('IBAN').fill('IE29 AIBK 9311 5212 3456 78')
  await tap('Save')
  await expect(page.getByRole('dialog')).toBeHidden()
  await amount.fill('100')
  await tap('Withdraw €100.00')
  await expect(balance).toHaveText('€925.50')
  await tap('Cancel withdrawal')
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel withdrawal' }).click()
  await expect(balance).toHaveText('€1,025.50')

  await main.getByRole('link', { name: 'View all' }).click()
  await expect(main.getByRole('listitem')).toContainText(['+€100.00', '-€100.00'])
  await tap(/^Deposit$/)
  await tap('3 months')
  await page.reload()
  await expect(page).toHaveURL(/type=deposit&period=quarter/)
  await expect(main.getByRole('listitem')).toContainText(['+€25.50'])
})

test('a reply lost after the call took effect moves the money once', async ({ page, site }) => {
  const { main, balance, amount, tap } = controls(page)
  const sent = []
  page.on('request', (request) => request.url().endsWith('/wallets/transfer') && sent.push(request))
  await site.open('breeze', '/m/fundTransfer/', { as: 'member' })
  site.setFaults({
    failures: [
      { kind: 'drop', when: 'after', path: '/wps/wallets/transfer' },
      { kind: 'error', path: '/wps/operations' },
    ],
  })
  await main.getByRole('radio', { name: /^JL/ }).check()
  await amount.fill('40')
  await tap('Transfer €40.00')
  await expect(main).toContainText('Outcome unknown')
  await page.reload()
  await expect(main).toContainText('Outcome unknownTransfer · €40.00')
  site.setFaults({})
  await expect(main).toContainText('The money has been moved', { timeout: 10_000 })
  await expect(balance).toHaveText('€960.00')
  await expect(main.getByRole('radio', { name: 'JL €40.00' })).toBeVisible()
  expect(sent).toHaveLength(1)

  await page.goto(site.url('breeze', '/m/wallet/'))
  await tap('Move all to my balance')
  await expect(balance).toHaveText('€1,000.00')
})

test('a player on a break is offered a withdrawal and no deposit', async ({ page, site }) => {
  const { main, amount } = controls(page)
  await site.open('breeze', '/m/voucherCenter/', { as: 'member' })
  await expect(amount).toBeVisible()
  const session = await page.evaluate(() => JSON.parse(sessionStorage.MC_SESSION_INFO))
  await page.request.put(site.url('breeze', '/wps/safer/break'), {
    headers: { Merchant: session.merchantCode, Authorization: session.token },
    data: { kind: 'timeout', length: 1 },
  })
  await page.reload()
  await expect(main).toContainText('You are on a time-out')
  await expect(amount).toBeHidden()
  await main.getByRole('link', { name: 'Withdraw' }).click()
  await expect(main.getByRole('button', { name: 'Add an account' })).toBeVisible()
  await site.open('breeze', '/m/wallet/')
  await expect(main.getByRole('link', { name: /^(Deposit|Withdraw)$/ })).toHaveText(['Withdraw'])
})

test('an identity check is sent, reviewed and approved', async ({ page, site, sandbox }) => {
  const { main, tap } = controls(page)
  // Grain, since a plain picture is scaled to less than the sandbox's reviewer accepts.
  const create = { width: 90, height: 90, channels: 3, noise: { type: 'gaussian', sigma: 60 } }
  const buffer = await sharp({ create }).png().toBuffer()
  await site.open('breeze', '/m/kyc/', { as: 'member' })
  await tap('Send for review')
  await expect(main).toContainText('This is required')
  await main
    .getByLabel('Photos of')
    .setInputFiles({ name: 'id.png', mimeType: 'image/png', buffer })
  await expect(main.getByRole('img', { name: 'id.png' })).toBeVisible()
  await tap('Send for review')
  await expect(main).toContainText('In review')
  sandbox.state.db.run('UPDATE identity_checks SET at = 0')
  await expect(main).toContainText('Identity confirmed', { timeout: 10_000 })
})
