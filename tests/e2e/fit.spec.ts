import { expect, test } from './fixtures.ts'
import { expectFit, expectScreensFit, misfitsOf } from './harness/fit.ts'
import { prepareViews } from './harness/view.ts'

test.beforeEach(({ page }) => prepareViews(page))

for (const [id, as] of [['lotus'], ['volt', 'member']]) {
  test(`home of ${id} fits, for a ${as ?? 'guest'}`, async ({ page, site }) => {
    await site.open(id, '/m/home/', { as, settle: false })
    await expectFit(page, 'home')
  })
}

test('the main screens fit', async ({ page, site }) => {
  await site.open('volt', '/m/help/', { as: 'member' })
  const screens = ['slot-games', 'sport-games', 'activity', 'voucherCenter', 'withdraw']
  await expectScreensFit(
    page,
    screens.map((screen) => `/m/${screen}/`),
  )
})

test('the account screens fit', async ({ page, site }) => {
  await site.open('volt', '/m/help/', { as: 'agent' })
  const screens = ['member/home', 'member/agent', 'transaction/record', 'vip-club', 'saferPlay']
  await expectScreensFit(
    page,
    screens.map((screen) => `/m/${screen}/`),
  )
})

test('what is stretched, cut off or squeezed on a desktop is noticed', async ({ page, site }) => {
  await page.setViewportSize({ width: 1440, height: 900 })
  await site.open('breeze', '/m/terms/')
  expect(await misfitsOf(page)).toEqual([])
  await page.getByRole('main').evaluate((main) => {
    const add = (tag, text, style) => {
      const element = main.appendChild(document.createElement(tag))
      element.textContent = text
      Object.assign(element.style, style)
    }
    add('form', 'Stretched')
    add('p', 'Far too long. '.repeat(40))
    add('div', 'Shortened', { width: '30px', overflow: 'hidden', whiteSpace: 'nowrap' })
    add('div', 'Squeezed', { width: '30px' })
  })
  expect(await misfitsOf(page)).toEqual([
    '"Shortened" is cut off',
    '"Squeezed" is broken across lines',
    '"Stretched" is a form too wide to read',
    expect.stringMatching(/^"Far too long.* is a text too wide to read$/),
  ])
})

test('a game fits with its meter and notices', async ({ page, site, context }) => {
  const name = 'The Long Night of the Thousand Lanterns'
  await site.open('volt', `/m/play/?id=10013&type=RNG&provider=PG&name=${name}`, { as: 'member' })
  await expect(page.getByTestId('game-frame')).toBeVisible()
  await expect(page.getByRole('timer')).toBeVisible()
  const game = page.getByTestId('game-frame').contentFrame()
  await expect(game.getByTestId('spin')).toBeVisible()
  await context.setOffline(true)
  await expectFit(page, 'a game', async (shape) => {
    await expect.soft(game.getByTestId('spin'), shape).toBeInViewport({ ratio: 1 })
    const meter = await page.getByRole('timer').boundingBox()
    const notice = await page.getByText('You are offline').boundingBox()
    expect.soft(notice.y, shape).toBeGreaterThan(meter.y + meter.height)
  })
})

test('a launch that fails fits, and can be tried again', async ({ page, site }) => {
  await page.route(/launchGame/, (route) => route.abort())
  await site.open('volt', '/m/play/?id=10013&type=RNG&provider=PG', { as: 'member' })
  await expectFit(page, 'a failed launch', async (shape) => {
    const retry = page.getByRole('button', { name: 'Try again' })
    await retry.scrollIntoViewIfNeeded()
    await expect.soft(retry, shape).toBeInViewport({ ratio: 0.9 })
    await expect.soft(page.getByRole('link', { name: 'Leave the game' }), shape).toBeInViewport()
  })
})
