import { expect, test } from './fixtures.ts'
import { follow, prepareViews, viewOf } from './harness/view.ts'

const desktop = { width: 1440, height: 900 }
const phone = { width: 390, height: 844 }

test.beforeEach(({ page }) => prepareViews(page))

/** Where the second lies from the first. */
async function placeOf(first, second) {
  const [a, b] = [await first.first().boundingBox(), await second.first().boundingBox()]
  if (b.x >= a.x + a.width) return 'right'
  if (b.x + b.width <= a.x) return 'left'
  return b.y >= a.y + a.height ? 'below' : 'elsewhere'
}

for (const [id, path, side] of [
  ['volt', '/m/login/', 'right'],
  ['volt', '/m/register/', 'right'],
  ['sahara', '/m/forget/', 'left'],
]) {
  test(`the form of ${id}'s ${path} stands beside its art`, async ({ page, site }) => {
    await site.open(id, path)
    const main = page.getByRole('main')
    const [title, form] = [main.getByRole('heading'), main.locator('form')]
    expect(await placeOf(title, form)).toBe('below')
    await page.setViewportSize(desktop)
    expect(await placeOf(title, form)).toBe(side)
  })
}

test('account screens are in columns on a desktop, and in one on a phone', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/help/', { as: 'member' })
  const main = page.getByRole('main')
  const items = main.getByRole('listitem')
  const screens = {
    voucherCenter: [main.getByTestId('balance'), main.locator('form')],
    'member/home': [main.getByTestId('balance'), items],
    securityCenter: [main.getByRole('status'), items],
    saferPlay: [main.getByText('Deposit limit'), main.getByText('Loss limit')],
    missions: [items, items.nth(1)],
    leaderboard: [items, items.nth(1)],
    chat: [items, items.nth(1)],
    kyc: [main.getByRole('status'), main.locator('form')],
  }
  for (const [path, [first, second]] of Object.entries(screens)) {
    await follow(page, `/m/${path}/`)
    await viewOf(page)
    await page.setViewportSize(phone)
    expect.soft(await placeOf(first, second), path).toBe('below')
    await page.setViewportSize(desktop)
    expect.soft(await placeOf(first, second), path).toBe('right')
  }
})

test('a record takes one line on a desktop', async ({ page, site }) => {
  await page.setViewportSize(desktop)
  await site.open('volt', '/m/transaction/record/', { as: 'member' })
  const row = page.getByRole('main').getByRole('listitem')
  const cells = ['strong', 'small > :first-child', 'small > :last-child', 'bdi']
  for (const [index, cell] of cells.slice(1).entries()) {
    expect(await placeOf(row.locator(cells[index]), row.locator(cell)), cell).toBe('right')
  }
})

for (const [device, hasTouch] of [
  ['a mouse', false],
  ['a finger', true],
]) {
  test.describe(() => {
    test.use({ viewport: desktop, isMobile: hasTouch, hasTouch })

    test(`a row under ${device} ${hasTouch ? 'stays as it is' : 'lights up'}`, async ({
      page,
      site,
    }) => {
      await site.open('volt', '/m/set/')
      const row = page.getByRole('main').getByRole('link', { name: 'Help centre' })
      const colour = () => row.evaluate((it) => getComputedStyle(it).backgroundColor)
      const atRest = await colour()
      await row.hover()
      expect((await colour()) === atRest).toBe(hasTouch)
    })
  })
}
