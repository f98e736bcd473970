import { expect, testWithBrands } from './fixtures.ts'

const test = testWithBrands({
  'acme.json': {
    name: 'Acme',
    merchantCode: 'acme01',
    languages: ['EN'],
    theme: { primary: '#0a7d5a' },
    gateway: { lacks: ['safer'] },
  },
})

test('a brand with no safer-play tools promises no limits or breaks', async ({ page, site }) => {
  const promises = /limit|break/i
  await site.open('acme', '/m/saferPlay/', { as: 'member' })
  await expect(page.getByRole('main')).toContainText('Gambling can be addictive')
  await expect(page.getByRole('main')).not.toContainText(promises)
  await expect(page.locator('meta[name=description]')).not.toHaveAttribute('content', promises)
  await site.open('acme', '/m/voucherCenter/')
  await expect(page.getByLabel('Amount')).toBeVisible()
  await expect(page.getByRole('main')).not.toContainText(promises)
  await page.locator('nav [data-overlay=menu]').click()
  await expect(page.getByRole('dialog').locator('[data-part=safer-play]')).toHaveText(/Get help$/)
})
