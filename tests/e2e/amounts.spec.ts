import { expect, test } from './fixtures.ts'

const tap = (page, name) => page.getByRole('button', { name }).last().click()
const topOf = async (element) => (await element.boundingBox()).y

test('an amount is shown back as it is typed, and nothing moves', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 700 })
  await site.open('breeze', '/m/voucherCenter/', { as: 'member' })
  const [amount, submit] = [page.getByLabel('Amount'), page.locator('main [type=submit]')]
  const gap = async () => (await topOf(submit)) - (await topOf(page.getByRole('main')))
  const before = await gap()
  for (const [typed, understood] of [
    ['1,00,000', '€100,000.00'],
    ['1.000', '€1,000.00 or €1.00?'],
    ['1.000,5', '€1,000.50'],
    ['25 euros or so', ''],
    ['25,50', '€25.50'],
  ]) {
    await amount.fill(typed)
    await expect(page.getByTestId('understood')).toHaveText(understood)
    expect(await gap()).toBe(before)
  }
  await submit.click()
  await expect(page.getByRole('main')).toContainText('Sandbox payment Deposit to Breeze €25.50')
})

test('dong are read as they are written at home, on an English page', async ({ page, site }) => {
  await site.open('kimlong', '/m/en/fundTransfer/', { as: 'member' })
  await page.getByRole('radio', { name: /^JL/ }).check()
  await page.getByLabel('Amount').fill('100.000đ')
  await tap(page, 'Transfer ₫100,000')
  await expect(page.getByRole('radio', { name: 'JL ₫100,000' })).toBeVisible()
})

test('a limit that could be two amounts is asked about, not sent', async ({ page, site }) => {
  await site.open('breeze', '/m/saferPlay/', { as: 'member' })
  await tap(page, /: Deposit limit$/)
  const sheet = page.getByRole('dialog')
  await sheet.getByRole('textbox').fill('1.500')
  await tap(page, 'Save')
  await expect(sheet).toContainText('This could mean two amounts')
  await expect(sheet.getByRole('button', { name: '€' })).toHaveText(['€1,500.00', '€1.50'])
  await tap(page, '€1,500.00')
  await expect(sheet.getByRole('textbox')).toBeFocused()
  await expect(sheet.getByTestId('understood')).toHaveText('€1,500.00')
  await tap(page, 'Save')
  await expect(sheet).toBeHidden()
  await expect(page.getByRole('main')).toContainText('€1,500.00')
})
