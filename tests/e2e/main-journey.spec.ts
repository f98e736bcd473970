import { expect, test } from './fixtures.ts'

const menu = (page) => page.locator('nav [data-overlay=menu]')

test('a visitor passes the age gate, picks a game, logs in and plays', { tag: '@quick' }, async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/', { ageGate: true })
  const gate = page.getByRole('dialog', { name: 'Are you 21 or older?' })
  await page.keyboard.press('Escape')
  await gate.getByText('No, I am under 21').click()
  await expect(gate).toContainText('until you are 21')
  await page.getByTestId('age-confirm').click()
  await expect(gate).toBeHidden()

  await page.locator('a[data-game]').first().click()
  await expect(page).toHaveURL(/\/m\/login\/\?next=/)
  await site.settle()
  await page.locator('input[name=username]').fill('member1')
  await page.locator('input[name=password]').fill('Sandbox123')
  await page.locator('main button[type=submit]').click()

  await expect(page).toHaveURL(/\/m\/play\//)
  const balance = page.locator('main').getByTestId('balance')
  await expect(balance).toHaveText('₱100,000.00')
  await page.frameLocator('[data-testid=game-frame]').getByTestId('spin').click()
  await expect(balance).not.toHaveText('₱100,000.00')
  await page.getByRole('link', { name: 'Leave the game' }).click()
  await expect(page).toHaveURL(/\/m\/$/)
  await expect(gate).toBeHidden()
})

test('Back closes the menu with no page fetch, and the theme outlasts pages and reloads', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/home/')
  const fetched = []
  page.on('request', (request) => {
    const isPage = ['fetch', 'document'].includes(request.resourceType())
    if (isPage && request.url().includes('/m/')) fetched.push(request.url())
  })
  const main = await page.locator('main').elementHandle()
  await menu(page).click()
  await page.getByRole('button', { name: 'Light', exact: true }).click()
  await page.goBack()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(menu(page)).toBeFocused()
  expect([await main.evaluate((element) => element.isConnected), fetched]).toEqual([true, []])

  await menu(page).click()
  await page.getByRole('dialog').getByRole('link', { name: 'Fishing' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Fishing')
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light')
  await page.goBack()
  await expect(page).toHaveURL(/\/m\/home\/$/)
})

test('a language keeps the screen and its query, and is remembered', { tag: '@quick' }, async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/slot-games/?vassalage=PG')
  await menu(page).click()
  await page.getByRole('button', { name: /^Language/ }).click()
  await page.getByRole('button', { name: 'Filipino' }).click()
  await expect(page).toHaveURL(/\/m\/fil\/slot-games\/\?vassalage=PG$/)
  await expect(page.locator('html')).toHaveAttribute('lang', 'fil')
  await page.goto(site.url('volt', '/m/live-games/?a=1'), { waitUntil: 'commit' })
  await expect(page).toHaveURL(/\/m\/fil\/live-games\/\?a=1$/)
})

test('home has its aliases, and other addresses find their way', async ({ page, site }) => {
  for (const path of ['/', '/m/', '/m/home', '/m/index', '/m/index.html', '/m/no-such-page']) {
    await site.open('breeze', path, { settle: false })
    await expect(page.locator('nav [aria-current=page]').last(), path).toHaveText('Home')
  }
  await expect(page).toHaveURL(/\/m\/home\/$/)
  await page.goto(site.url('breeze', '/m/poker-games?a=1'), { waitUntil: 'commit' })
  await expect(page).toHaveURL(/\/m\/pvp-games\/\?a=1$/)
})

test('REWCEN3, PTSYS3 and CBS3 show only where they are on', async ({ page, site }) => {
  for (const brand of ['volt', 'breeze']) {
    await site.open(brand, '/m/home/', { as: 'member' })
    await menu(page).click()
    await expect(page.getByRole('dialog')).toBeVisible()
    for (const path of ['rewardCenter', 'mall/mallHome', 'chat']) {
      const link = page.locator(`dialog a[href="/m/${path}/"]`).first()
      await expect(link, `${brand} ${path}`).toBeVisible({ visible: brand === 'volt' })
    }
  }
})

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false })
  test('the first screen is in the HTML', async ({ page, site }) => {
    await page.goto(site.url('lotus', '/m/en/home/'))
    await expect(page.locator('main img').first()).toHaveAttribute('alt', /Lotus/)
    await expect(page.locator('a[data-game]').first()).toBeInViewport()
  })
})
