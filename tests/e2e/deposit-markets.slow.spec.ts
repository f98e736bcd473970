import { expect, testWithBrands } from './fixtures.ts'
import { scan } from './harness/scan.ts'

const theme = { primary: '#0a7d5a' }
const test = testWithBrands({
  'rio.json': { name: 'Rio', merchantCode: 'rio', theme, market: 'br', languages: ['PT-BR'] },
  'luzon.json': { name: 'Luzon', merchantCode: 'luzon', theme, market: 'ph', languages: ['EN'] },
})

test('a Brazilian brand takes Pix by default', async ({ page, site }) => {
  await site.open('rio', '/m/voucherCenter/', { as: 'member' })
  const main = page.getByRole('main')
  // The market offers a limit before the first deposit.
  await main.getByRole('button', { name: 'Agora não' }).click()
  await expect(main.getByRole('radio').first()).toHaveAccessibleName('Pix')
  await main.locator('[name=amount]').fill('25.50')
  await main.getByRole('button', { name: 'R$ 25,50' }).click()
  await expect(main.getByRole('heading', { name: 'Pix R$ 25,50' })).toBeVisible()
  await expect(main.getByRole('button', { name: 'Copiar código' })).toBeInViewport()
  const code = await scan(await main.getByRole('img', { name: 'QR' }).screenshot())
  await expect(main.locator('code')).toHaveText(code)
})

test('the form opens as soon as the identity check is approved', async ({
  page,
  site,
  sandbox,
}) => {
  const { db, now } = sandbox.state
  await site.open('luzon', '/m/home/', { as: 'member' })
  const sent = "INSERT INTO identity_checks SELECT id, 1, ? FROM members WHERE username = 'member1'"
  db.run(sent, now() + 3_600_000)
  await site.open('luzon', '/m/voucherCenter/')
  await expect(page.getByRole('main')).toContainText('In review')
  db.run('UPDATE identity_checks SET at = 0')
  await expect(page.getByRole('main')).not.toContainText('In review')
  await expect(page.getByLabel('Amount')).toBeVisible()
})
