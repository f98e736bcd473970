import { expect, test } from './fixtures.ts'
import { link, logIn } from './harness/access.ts'

const list = '/m/slot-games/?vassalage=PG'
const taps = {
  game: (page) => page.locator('a[data-game]').nth(9),
  favourite: (page) => page.getByRole('button', { name: /^Favourite: / }).nth(9),
}

/** Taps something far down the list, and gives a check that the player is there again. */
async function leaveList({ page, site }, target) {
  await site.open('volt', list)
  await target.evaluate((element) => element.scrollIntoView({ block: 'center' }))
  await site.settle()
  const place = await page.evaluate(() => scrollY)
  expect(place).toBeGreaterThan(100)
  await target.click()
  await expect(page).toHaveURL(/login/)
  return async () => {
    await expect(page).toHaveURL(site.url('volt', list))
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place)
  }
}

for (const [name, target] of Object.entries(taps)) {
  test(`login’s back arrow returns to the ${name} that a guest tapped`, async ({ page, site }) => {
    const expectBack = await leaveList({ page, site }, target(page))
    await link(page.getByRole('main'), 'Register').click()
    await expect(page).toHaveURL(/register/)
    await page.locator('#back').click()
    await expect(page).toHaveURL(/login/)
    await site.settle()
    await page.locator('#back').click()
    await expectBack()
  })
}

test('logging in returns to the favourite that a guest tapped', async ({ page, site }) => {
  const expectBack = await leaveList({ page, site }, taps.favourite(page))
  await logIn(page)
  await expectBack()
  await expect(taps.favourite(page)).toHaveAttribute('aria-pressed', 'true')
})

test('login’s back arrow leads home when the visit began there', async ({ page, site }) => {
  await site.open('volt', '/m/login/')
  await page.locator('#back').click()
  await expect(page).toHaveURL(/home/)
})
