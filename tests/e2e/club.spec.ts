import { expect, test } from './fixtures.ts'
import { auditSheet } from './harness/sheets.ts'

test('a member claims a reward, spends points, reads the receipt and protects the account', async ({
  page,
  site,
}) => {
  const balance = page.getByTestId('balance').first()
  await site.open('volt', '/m/rewardCenter/', { as: 'member' })
  await page.getByRole('button', { name: 'Claim' }).first().dblclick()
  await expect(balance).toHaveText('₱102,000.00')

  await site.open('volt', '/m/mall/mallHome/')
  await page.getByRole('button', { name: /Coin stack/ }).click()
  await auditSheet(page)
  await page.getByRole('dialog').getByRole('button', { name: 'Redeem' }).click()
  await expect(balance).toHaveText('₱102,600.00')

  await site.open('volt', '/m/webEmail/')
  await page.getByText('Your order is complete').click()
  await page.getByRole('button', { name: 'Delete' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.locator('main summary')).toHaveCount(1)

  await site.open('volt', '/m/securityCenter/')
  await page.getByRole('button', { name: /^Payment password/ }).click()
  await auditSheet(page)
  await page.locator('[name=paymentPassword]').fill('012345')
  await page.locator('[name=password]').fill('Sandbox123')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('button', { name: /^Payment password/ })).toContainText('Change')
})

test('with REWCEN3 off, the reward centre sends a member to customer service', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/rewardCenter/', { as: 'member' })
  await expect(page.locator('main')).toContainText('Please contact customer service')
})

test('the VIP club shows a visitor every tier, and scrolls to the details', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/vip-club/')
  await expect(page.locator('main li')).toHaveCount(10)
  await page.getByRole('button', { name: 'View details' }).click()
  await expect(page.locator('#vip-detail img')).toBeInViewport()
})
