import { minimal } from '#tests/generator/config/folder.ts'
import { expect, testWithBrands } from './fixtures.ts'

const test = testWithBrands({
  'acme.json': { ...minimal, languages: ['ES'], currency: 'MXN' },
})

test('pesos are written and read as in Mexico, from the lobby to the payment', async ({
  page,
  site,
}) => {
  await site.open('acme', '/m/home/', { as: 'member' })
  await expect(page.locator('html')).toHaveAttribute('lang', 'es')
  await expect(page.getByTestId('balance').first()).toHaveText('$10,000.00')
  await page.locator('[data-game]').first().click()
  const game = page.frameLocator('[data-testid=game-frame]')
  await expect(game.getByTestId('game-balance')).toHaveText('$10,000.00')

  await page.goto(site.url('acme', '/m/voucherCenter/'))
  await site.settle()
  await page.locator('main [name=amount]').fill('1,250')
  await page
    .getByRole('button', { name: /\$1,250\.00$/ })
    .last()
    .click()
  await expect(page).toHaveURL(/\/sandbox\//)
  await expect(page.locator('strong')).toHaveText('$1,250.00')
})
