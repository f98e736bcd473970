import { expect, test } from './fixtures.ts'

const codes = (page) => page.locator('main select[name=dialingCode]')

test('dialing codes name their countries, the likely one first and the rest in order', async ({
  page,
  site,
}) => {
  await site.open('sahara', '/m/es/register/')
  const options = codes(page).locator('option')
  await expect(options.first()).toHaveText('México +52')
  const [, ...rest] = await options.allTextContents()
  expect(rest).toEqual(rest.toSorted(new Intl.Collator('es').compare))
  expect(rest).toEqual(
    expect.arrayContaining(['España +34', 'Rusia / Kazajistán +7', 'Hong Kong +852']),
  )

  await codes(page).selectOption({ label: 'España +34' })
  await expect(page.locator('main').getByText('+34', { exact: true })).toBeVisible()
  const { width, height } = await codes(page).boundingBox()
  expect(width).toBeLessThan(100)
  expect(height).toBeGreaterThanOrEqual(44)
})

test('without the names, the codes still work', async ({ page, site }) => {
  await page.route('**/countries-*', (route) => route.abort())
  await site.open('breeze', '/m/register/')
  await codes(page).selectOption('356')
  await expect(codes(page).locator('option')).toHaveText(['+353', '+356'])
})

for (const [code, typed, sent] of [
  ['52', '\u202a+52 1 55\u2011 1234\u22125678\u202c', '5512345678'],
  ['55', '+55 (11) 8765-4321', '11987654321'],
]) {
  test(`a +${code} mobile is sent in its one form`, async ({ page, site }) => {
    await site.open('sahara', '/m/en/forget/')
    await page.locator('main [name=mobileNum]').fill(typed)
    const asking = page.waitForRequest('**/verification/sms/**')
    await page.locator('main').getByRole('button', { name: /code/i }).click()
    expect((await asking).postDataJSON()).toMatchObject({
      countryDialingCode: code,
      mobileNum: sent,
    })
  })
}
