import { expect, test } from './fixtures.ts'

const cents = (text) => Math.round(Number(text.replace(/[^\d.-]/g, '')) * 100)

test('a new player sets a limit, deposits, is stopped by it, finds the records and withdraws', async ({
  page,
  site,
}) => {
  const main = page.getByRole('main')
  const tap = (name) => page.getByRole('button', { name }).last().click()

  await site.open('breeze', '/m/register/')
  await tap('With username')
  await main.locator('[name=username]').fill('careful')
  await main.locator('[name=password]').fill('Fresh1234')
  await main.locator('[name=confirmPassword]').fill('Fresh1234')
  await main.locator('[name=terms]').check()
  await main.locator('button[type=submit]').click()
  await page.getByRole('dialog', { name: 'Account created' }).getByRole('button').last().click()
  await expect(page).not.toHaveURL(/register/)

  await page.locator('nav [data-overlay=menu]').click()
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /Safer play/ })
    .first()
    .click()
  await tap('Set: Loss limit')
  await page.getByLabel('Limit in EUR').fill('0.10')
  await tap('Save')
  await expect(main).toContainText('€0.00 of €0.10')

  await site.open('breeze', '/m/voucherCenter/')
  const opening = cents(await main.getByTestId('balance').textContent())
  await main.getByLabel('Amount').fill('50')
  await tap('Deposit €50.00')
  await tap('Pay with play money')
  await expect(main).toContainText('Deposit received')

  await site.open('breeze', '/m/slot-games/')
  await page.locator('a[data-game]').first().click()
  const game = page.frameLocator('[data-testid=game-frame]')
  async function spin() {
    await game.getByTestId('spin').click()
    await expect(game.locator('#game')).toHaveAttribute('data-state', /won|lost|limit/)
    return (await game.locator('#game').getAttribute('data-state')) !== 'limit'
  }
  expect(await spin()).toBe(true)
  // A win makes room under the limit, so go on at the top stake until there is none.
  for (let step = 0; step < 6; step++) await game.locator('#raise').click()
  let rounds = 1
  while (await spin()) rounds++
  await expect(game.locator('#status')).toContainText('could pass your loss limit')
  const net = cents(await game.locator('#balance').textContent()) - opening - 5000
  expect(net).toBeGreaterThanOrEqual(-10)
  await expect.poll(async () => cents(await page.getByTestId('net').textContent())).toBe(net)

  await site.open('breeze', '/m/gameRecord/')
  await expect(main.getByRole('listitem')).toHaveCount(rounds)
  await expect(main).toContainText(`€${(Math.abs(net) / 100).toFixed(2)}`)
  await site.open('breeze', '/m/transaction/record/?type=deposit')
  await expect(main.getByRole('listitem')).toContainText(['+€50.00'])

  await site.open('breeze', '/m/withdraw/')
  await tap('Add an account')
  await page.getByLabel('Bank name').fill('First Bank')
  await page.getByLabel('Account holder').fill('A Player')
  await page.getByLabel('IBAN').fill('IE29 AIBK 9311 5212 3456 78')
  await tap('Save')
  await expect(page.getByRole('dialog')).toBeHidden()
  await main.getByLabel('Amount').fill('40')
  await tap('Withdraw €40.00')
  await expect
    .poll(async () => cents(await main.getByTestId('balance').textContent()))
    .toBe(opening + 1000 + net)
})

test('self-exclusion is confirmed, then hides offers and closes games', async ({ page, site }) => {
  await site.open('breeze', '/m/saferPlay/', { as: 'member' })
  await page.getByRole('button', { name: '6 months' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Start now' }).click()
  await page
    .getByRole('dialog', { name: 'Self-exclusion', exact: true })
    .getByRole('button', { name: 'Close' })
    .last()
    .click()
  await expect(page.getByRole('main').getByRole('link', { name: 'Withdraw' })).toBeVisible()
  await site.open('breeze', '/m/home/')
  await expect(page.locator('main img[src*="/banner/"]:visible')).toHaveCount(0)
  await expect(page.getByAltText('Play at your own pace')).toBeHidden()
  await page.locator('a[data-game]:visible').first().click()
  await expect(page.getByRole('main')).toContainText('You are self-excluded')
})
