import { expect, test } from './fixtures.ts'
import { kept } from './harness/worker.ts'

const offer = (page) => page.getByRole('button', { name: 'Continue in English' })
const language = (page) => page.locator('html')

async function choose(page, name) {
  await page.locator('footer [data-overlay=language]').click()
  await page.getByRole('dialog').getByRole('button', { name }).click()
}

async function tapTab(page, site, path) {
  await page.locator(`[data-part=tab-bar] a[href="${path}"]`).click()
  await page.waitForURL(`**${path}`)
  await site.settle()
}

test('the browser’s language is offered after the age gate, above the tabs', async ({
  page,
  site,
}) => {
  await site.open('lotus', '/m/home/?from=ad', { ageGate: true, languageOffer: true })
  await expect(offer(page)).toHaveCount(0)
  const main = await page.locator('main').boundingBox()
  await page.getByTestId('age-confirm').click()
  const box = await offer(page).boundingBox()
  const tabs = await page.locator('[data-part=tab-bar]').boundingBox()
  expect(box.y + box.height).toBeLessThan(tabs.y)
  expect((await page.locator('main').boundingBox()).y).toBe(main.y)
  await expect(language(page)).toHaveAttribute('lang', 'vi')
  await offer(page).click()
  await expect(page).toHaveURL(site.url('lotus', '/m/en/home/?from=ad'))
})

test('the offer can be closed, and is not made again', async ({ page, site }) => {
  await site.open('lotus', '/m/home/', { languageOffer: true })
  await page.getByRole('complementary', { name: 'Continue in English' }).getByLabel('Close').click()
  await expect(offer(page)).toHaveCount(0)
  await page.reload()
  await site.settle()
  await expect(offer(page)).toHaveCount(0)
})

test.describe('a browser in a language that the brand lacks', () => {
  test.use({ locale: 'de-DE' })
  test('fetches nothing of the offer', async ({ page, site }) => {
    const asked = []
    page.on('request', (request) => asked.push(request.url()))
    await site.open('lotus', '/m/home/', { languageOffer: true })
    expect(asked.filter((url) => /_assets\/(offers|language-offer)/.test(url))).toEqual([])
    expect(await page.evaluate(() => localStorage.getItem('languageOffered'))).toBeNull()
  })
})

for (const [from, to, name] of [
  ['/m/', '/m/en/', 'English'],
  ['/m/en/', '/m/', 'Tiếng Việt'],
]) {
  test(`Back keeps ${name}`, async ({ page, site }) => {
    await site.open('lotus', `${from}activity/`)
    await tapTab(page, site, `${from}home/`)
    await choose(page, name)
    await expect(page).toHaveURL(site.url('lotus', `${to}home/`))
    await site.settle()
    await page.evaluate(() => history.back())
    await expect(page).toHaveURL(site.url('lotus', `${to}activity/`))
    await site.settle()
    await page.evaluate(() => history.forward())
    await expect(page).toHaveURL(site.url('lotus', `${to}home/`))
  })
}

test('Back past a game in the old language does not launch it again', async ({ page, site }) => {
  await site.open('volt', '/m/home/', { as: 'member' })
  await page.locator('[data-game]').first().click()
  await page.frameLocator('[data-testid=game-frame]').getByTestId('spin').waitFor()
  await page.goto(site.url('volt', '/m/home/?again'))
  await choose(page, 'Filipino')
  await expect(language(page)).toHaveAttribute('lang', 'fil')
  await site.settle()
  const launches = []
  page.on('request', (request) => /launchGame/i.test(request.url()) && launches.push(request.url()))
  await page.evaluate(() => history.back())
  await expect(page).toHaveURL(site.url('volt', '/m/fil/home/'))
  expect(launches).toEqual([])
})

test('a page from the browser’s page cache follows a choice made since', async ({ page, site }) => {
  await site.open('lotus', '/m/en/home/')
  // Playwright switches that cache off, so the test does what it would do.
  await page.evaluate(() => {
    sessionStorage.setItem('languageRoot', '"/m/"')
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))
  })
  await expect(page).toHaveURL(site.url('lotus', '/m/home/'))
})

test('a link in another language opens as sent, with no offer', async ({ page, site }) => {
  await site.open('sahara', '/m/en/home/')
  await choose(page, 'Türkçe')
  await expect(language(page)).toHaveAttribute('lang', 'tr')
  await page.evaluate(() => localStorage.removeItem('languageOffered'))
  await site.open('sahara', '/m/vi/home/', { languageOffer: true })
  await page.reload()
  await site.settle()
  await expect(language(page)).toHaveAttribute('lang', 'vi')
  await expect(offer(page)).toHaveCount(0)
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })
  for (const isKnown of [true, false]) {
    test(`a language chosen ${isKnown ? 'offline' : 'on a dead network'} changes nothing`, async ({
      page,
      site,
      context,
    }) => {
      await site.open('volt', '/m/fil/home/')
      await expect.poll(async () => (await kept(page)).pages).toContain('/m/fil/home/')
      await page.waitForFunction(() => navigator.serviceWorker.controller)
      await page.locator('footer [data-overlay=language]').click()
      const english = page.getByRole('dialog').getByRole('button', { name: 'English' })
      await english.waitFor()
      await context.setOffline(true)
      if (!isKnown)
        await page.evaluate(() => Object.defineProperty(navigator, 'onLine', { value: true }))
      await english.click()
      await expect(page.getByText('Walang koneksyon').first()).toBeVisible()
      expect(await page.evaluate(() => localStorage.getItem('language'))).toBeNull()
      await expect(language(page)).toHaveAttribute('lang', 'fil')

      await context.setOffline(false)
      await english.click()
      await expect(page).toHaveURL(site.url('volt', '/m/home/'))
    })
  }
})
