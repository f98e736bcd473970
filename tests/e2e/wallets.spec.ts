import { rejectWithdrawal } from '#sandbox/cashier/payouts.ts'
import { expect, test } from './fixtures.ts'
import { cashier } from './harness/cashier.ts'

test('money at a provider plays in its games, and another’s game says where it is', async ({
  page,
  site,
  sandbox,
}) => {
  const { main, balance, park, tap } = cashier(page)
  const game = page.frameLocator('[data-testid=game-frame]')
  async function play(list) {
    await site.open('volt', list)
    await main.locator('[data-game]').first().click()
  }
  await site.open('volt', '/m/wallet/', { as: 'member' })
  await park('JL', '100000')
  await play('/m/jili-games/')
  await expect(game.getByTestId('game-balance')).toHaveText('₱100,000.00')
  await expect(game.getByText('This provider holds ₱100,000.00')).toBeVisible()
  await game.getByTestId('spin').click()
  await expect(game.getByRole('status')).toHaveText(/You won|No win/)
  const { stake, win } = sandbox.state.db.get('SELECT stake, win FROM rounds')
  const left = `₱${((10_000_000 - stake + win) / 100).toLocaleString('en')}.00`
  await expect(game.getByTestId('game-balance')).toHaveText(left)
  await expect(main.getByTestId('balance')).toHaveText(left)

  await play('/m/rtg-games/')
  await game.getByTestId('spin').click()
  await expect(game.getByRole('status')).toContainText(`Other providers hold ${left}`)
  await game.getByRole('link', { name: 'Wallet' }).click()
  await expect(balance).toHaveText('₱0.00')
  await tap('Move all to my balance')
  await expect(balance).toHaveText(left)
  await site.open('volt', '/m/transaction/record/?type=other')
  await expect(main).not.toContainText('₱10.00')
})

test('Withdraw offers to bring back what providers hold, once', async ({ page, site }) => {
  const { main, balance, amount, addBank, park, tap } = cashier(page)
  await site.open('breeze', '/m/withdraw/', { as: 'member' })
  await expect(main).not.toContainText('provider wallets')
  await addBank()
  await park('JL', '900')
  await page.reload()
  await expect(main).toContainText(/You also have .?€900.00.? in provider wallets/)
  await amount.fill('500')
  await tap('Withdraw €500.00')
  await expect(main).toContainText(/Only .?€100.00/)
  site.setFaults({ failures: [{ kind: 'error', when: 'after', path: '/wps/wallets/recall' }] })
  await tap('Move all to my balance')
  await expect(main).toContainText('The money has been moved', { timeout: 10_000 })
  await expect(main).not.toContainText(/Only|provider wallets/)
  await tap('Withdraw €500.00')
  await expect(balance).toHaveText('€500.00')
})

test('Withdraw says nothing of providers on a platform without their wallets', async ({
  page,
  site,
}) => {
  const { main } = cashier(page)
  await site.open('breeze', '/m/withdraw/', { as: 'member', faults: { absent: ['wallets'] } })
  await expect(main.getByRole('button', { name: 'Add an account' })).toBeVisible()
  await expect(main.getByRole('alert')).toHaveCount(0)
})

test('a transfer that the balance is too low for follows the wallets', async ({ page, site }) => {
  const { main, balance, amount, park, tap } = cashier(page)
  await site.open('breeze', '/m/fundTransfer/', { as: 'member' })
  await park('PG', '900')
  await main.getByRole('radio', { name: /^JL/ }).check()
  await amount.fill('500')
  await tap('Transfer €500.00')
  await expect(main).toContainText(/Only .?€100.00/)
  await expect(balance).toHaveText('€100.00')
  await tap('Move all to my balance')
  await expect(main).not.toContainText('Only')
  await tap('Transfer €500.00')
  await expect(balance).toHaveText('€500.00')
})

test('a refusal goes when a rejected withdrawal is refunded', async ({ page, site, sandbox }) => {
  const { main, balance, amount, addBank, call, tap } = cashier(page)
  await site.open('breeze', '/m/withdraw/', { as: 'member' })
  await call('cashier/withdrawals', { account: await addBank(), amount: '1000' })
  await page.reload()
  await amount.fill('500')
  await tap('Withdraw €500.00')
  await expect(main).toContainText(/Only .?€0.00/)
  await site.settle()
  rejectWithdrawal(sandbox.state, sandbox.state.db.get('SELECT id FROM withdrawals').id)
  await expect(balance).toHaveText('€1,000.00', { timeout: 10_000 })
  await expect(main).not.toContainText('Only')
  await tap('Withdraw €500.00')
  await expect(balance).toHaveText('€500.00')
})

test('a refusal that rests on an old figure is taken back', async ({ page, site }) => {
  const { main, balance, amount, addBank, call, park, tap } = cashier(page)
  await site.open('breeze', '/m/withdraw/', { as: 'member' })
  await addBank()
  await park('JL', '900')
  await page.reload()
  await site.settle()
  await call('wallets/recall')
  await amount.fill('500')
  await tap('Withdraw €500.00')
  await expect(balance).toHaveText('€1,000.00')
  await expect(main).not.toContainText(/Only|provider wallets/)
})

test('"still checking" goes once the last request is settled', async ({ page, site }) => {
  const { main, amount, tap } = cashier(page)
  await site.open('breeze', '/m/fundTransfer/', { as: 'member' })
  const failures = ['/wps/wallets/transfer', '/wps/operations'].map((path) => ({
    kind: 'error',
    path,
  }))
  site.setFaults({ failures })
  await main.getByRole('radio', { name: /^JL/ }).check()
  await amount.fill('40')
  await tap('Transfer €40.00')
  await expect(main).toContainText('Outcome unknown')
  await tap('Transfer €40.00')
  await expect(main).toContainText('still checking')
  await site.settle()
  site.setFaults({})
  await tap('Check now')
  await expect(main).toContainText('It did not go through')
  await expect(main).not.toContainText('still checking')
})

test('the choice about a withdrawal is to keep it or to cancel it', async ({ page, site }) => {
  const { main, sheet, balance, addBank, call, tap } = cashier(page)
  await site.open('breeze', '/m/withdraw/', { as: 'member' })
  await call('cashier/withdrawals', { account: await addBank(), amount: '100' })
  await page.reload()
  await tap('Cancel withdrawal')
  await expect(sheet.getByRole('button', { name: /Cancel/ })).toHaveText(['Cancel withdrawal'])
  await page.setViewportSize({ width: 320, height: 568 })
  expect(await sheet.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
  await tap('Keep withdrawal')
  await expect(sheet).toBeHidden()
  await expect(main).toContainText('Pending')
  await expect(balance).toHaveText('€900.00')
})

test('the play screen says when most of the money is with other providers', async ({
  page,
  site,
}) => {
  const { main, park } = cashier(page)
  const notice = main.getByRole('link', { name: /provider wallets/ })
  async function play(list) {
    await site.open('volt', list)
    await main.locator('[data-game]').first().click()
    await expect(page.getByTestId('game-frame')).toBeVisible()
    await site.settle()
  }
  await site.open('volt', '/m/wallet/', { as: 'member' })
  await park('JL', '90000')
  await play('/m/jili-games/')
  await expect(notice).toHaveCount(0)
  await play('/m/rtg-games/')
  await expect(notice).toContainText('₱90,000.00')
  await main.getByRole('button', { name: 'Close' }).click()
  await expect(notice).toHaveCount(0)

  await page.evaluate(() => localStorage.setItem('hideBalance', 'true'))
  await page.reload()
  await expect(notice).toContainText('******')
  await notice.click()
  await expect(page).toHaveURL(/wallet/)
})
