import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { globSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, test } from 'playwright/test'
import { writeFiles } from '#tests/write-files.ts'

// One server does for all.
test.describe.configure({ mode: 'default' })
test.use({ viewport: { width: 1440, height: 900 }, isMobile: false, hasTouch: false })

const faq = (question, more = {}) => ({
  type: 'faq',
  items: [{ question, answer: 'Yes' }],
  ...more,
})

const jade = {
  name: 'Jade',
  merchantCode: 'jade01',
  languages: ['EN', 'VI'],
  currency: 'USD',
  timeZone: 'Asia/Manila',
  theme: { primary: '#0a7d5a' },
  tracking: {
    scripts: [
      { file: 'jade/pixel.js', consent: 'necessary' },
      { file: 'jade/ads.js', consent: 'marketing' },
    ],
  },
  home: {
    sections: [
      faq('Long ago?', { until: '2020-06-30' }),
      faq('Far ahead?', { from: '2090-02-01 18:00', until: '2090-02-02' }),
      'banners',
      'rows',
      'promotions',
    ],
  },
  pages: { sale: { title: 'Sale', until: '2080-01-01', sections: [faq('On sale?')] } },
}

let [folder, address, server] = []

test.beforeAll(async () => {
  test.setTimeout(180_000)
  folder = writeFiles(mkdtempSync(join(tmpdir(), 'lobbykit-preview-')), {
    'brands/jade.json': jade,
    'brands/jade/pixel.js': 'window.hasPixel = true',
    'brands/jade/ads.js': 'window.hasAds = true',
  })
  const main = join(process.cwd(), 'src/cli/main.ts')
  server = spawn(process.execPath, [main, 'start', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  for await (const line of createInterface(server.stdout)) {
    address = /Studio +(\S+)/.exec(line)?.[1]
    if (address) break
  }
})

test.afterAll(async () => {
  server.kill()
  await once(server, 'exit')
  rmSync(folder, { recursive: true })
})

async function openEditor(page) {
  await page.goto(`${address}#/jade/basics`)
  const pane = page.getByRole('complementary', { name: 'Preview' })
  const holder = pane.frameLocator('iframe')
  const site = holder.frameLocator('iframe:not([data-next])')
  const named = (name) => site.getByRole('banner').getByAltText(name, { exact: true }).first()
  await expect(named('Jade')).toBeAttached({ timeout: 30_000 })
  return {
    pane,
    holder,
    site,
    named,
    root: site.locator('html'),
    name: page.getByLabel('Name', { exact: true }),
    press: (name) => pane.getByRole('button', { name, exact: true }).click(),
    idle: () => expect(pane.getByText('Updating…')).toBeHidden(),
  }
}

test('an edit keeps the page, the place on it and the keyboard, and nothing is blank meanwhile', async ({
  page,
}) => {
  const { pane, holder, site, named, root, name, idle } = await openEditor(page)
  await site.locator('a[href="/m/activity/"]:visible').first().click()
  await expect(pane.getByLabel('Page', { exact: true })).toHaveValue('activity/')
  await pane.getByLabel('Page', { exact: true }).selectOption('home/')
  await idle()
  await root.evaluate(() => scrollTo(0, 500))
  await holder.locator('body').evaluate((body) => {
    window.blanks = 0
    new MutationObserver(() => {
      const shown = body.querySelector('iframe:not([data-next])')
      if (shown?.contentDocument.readyState !== 'complete') window.blanks++
    }).observe(body, { childList: true, attributes: true, subtree: true })
  })

  let asked = 0
  page.on('request', (request) => request.url().endsWith('/preview') && asked++)
  await name.clear()
  const typed = 'Jade of the Southern Seas'
  await page.keyboard.type(typed, { delay: 40 })
  await expect(named(typed)).toBeAttached()
  await expect(name).toBeFocused()
  expect(asked).toBeLessThan(typed.length / 2)
  expect(await root.evaluate(() => [location.pathname, scrollY])).toEqual(['/m/home/', 500])
  expect(await holder.locator('body').evaluate(() => window.blanks)).toBe(0)

  await site.locator('a[href="/m/activity/"]:visible').first().click()
  await expect(pane.getByLabel('Page', { exact: true })).toHaveValue('activity/')
  await name.fill('Onyx')
  await expect.poll(() => root.evaluate(() => document.title).catch(String)).toContain('Onyx')
  expect(await root.evaluate(() => location.pathname)).toBe('/m/activity/')
})

test('it goes to a page with its form, and home again after it', async ({ page }) => {
  const { pane, site, root } = await openEditor(page)
  await page.goto(`${address}#/jade/pages/pages/sale`)
  await expect(site.getByText('On sale?')).toBeVisible()
  await page.goto(`${address}#/jade/look`)
  await expect.poll(() => root.evaluate(() => location.pathname).catch(String)).toBe('/m/home/')

  await page.goto(`${address}#/jade/players`)
  await page.getByRole('region', { name: 'Ways to get offers' }).getByRole('button').first().click()
  await expect(pane.getByLabel('Page', { exact: true })).toHaveValue('register/')
  await page.goto(`${address}#/jade/banners`)
  await expect(pane.getByLabel('Page', { exact: true })).toHaveValue('home/')
})

test('the last good version stays while there are errors', async ({ page }) => {
  const { pane, root, named, name, press } = await openEditor(page)
  await name.clear()
  await expect(pane.getByRole('status')).toHaveText('Not updated until the errors are mended.')
  await press('Member')
  await expect(root).toHaveAttribute('data-signed-in')
  await expect(named('Jade')).toBeAttached()
  await name.fill('Onyx')
  await expect(named('Onyx')).toBeAttached()
  await expect(pane.getByRole('status')).toBeEmpty()
})

test('it shows a desktop, another language, light colours and a member', async ({ page }) => {
  const { pane, site, root, press } = await openEditor(page)
  expect(await root.evaluate(() => innerWidth)).toBe(390)
  await press('Desktop')
  await expect.poll(() => root.evaluate(() => innerWidth)).toBe(1280)
  const [outer, inner] = [await pane.boundingBox(), await pane.locator('iframe').boundingBox()]
  expect(inner.width).toBeLessThan(outer.width)
  await press('Phone')

  await press('Light')
  await pane.getByLabel('Language of the preview').selectOption('vi')
  await expect(root).toHaveAttribute('lang', 'vi')
  await expect(root).toHaveAttribute('data-theme', 'light')

  await pane.getByLabel('Page', { exact: true }).selectOption('voucherCenter/')
  await expect(pane.getByRole('status')).toHaveText('Only members see this page.')
  await press('Member')
  await expect(site.getByTestId('balance').first()).toContainText('1.000')
  expect(await root.evaluate(() => location.pathname)).toBe('/m/vi/voucherCenter/')
  await press('Guest')
  await expect(root).not.toHaveAttribute('data-signed-in')
})

test('it shows the site at a past or a future time on the brand’s clocks', async ({ page }) => {
  const { pane, site, press, idle } = await openEditor(page)
  const [past, future] = [site.getByText('Long ago?'), site.getByText('Far ahead?')]
  await expect(past.or(future)).toHaveCount(0)
  await press('Date')
  const date = pane.getByLabel('Date and time')
  await date.fill('2020-06-15T12:00')
  await expect(past).toBeVisible()
  await date.fill('2090-02-01T18:00')
  await expect(future).toBeVisible()
  await expect(past).toHaveCount(0)

  await press('Date')
  await idle()
  await pane.getByLabel('Page', { exact: true }).selectOption({ label: 'Sale' })
  await expect(site.getByText('On sale?')).toBeVisible()
  await press('Date')
  await date.fill('2090-02-01T18:00')
  await expect(pane.getByRole('status')).toContainText('does not have this page at this date')
  await expect(future).toBeVisible()
})

test('nothing covers the page unless a first visit is asked for, which leaves the keyboard alone', async ({
  page,
}) => {
  const { site, named, name, press } = await openEditor(page)
  const [gate, prompt] = [site.locator('#age-gate'), site.locator('#consent')]
  await expect(gate).toBeHidden()
  await expect(prompt).toBeHidden()
  await press('First visit')
  await expect(gate).toBeVisible()
  await name.fill('Onyx')
  await expect(site.locator('header img[alt=Onyx]').first()).toBeAttached()
  await expect(gate).toBeVisible()
  await expect(name).toBeFocused()
  await gate.locator('[data-confirm-age]').click()
  await expect(named('Onyx')).toBeAttached()
  await expect(prompt).toBeVisible()
})

test('in a tab of its own it has the same viewer, and runs no tag', async ({ page, context }) => {
  const { pane, root, press } = await openEditor(page)
  await press('Member')
  await expect(root).toHaveAttribute('data-signed-in')
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    pane.getByRole('link', { name: 'Open the preview in a tab' }).click(),
  ])
  await expect(tab.getByTestId('balance').first()).toContainText('1,000')
  await tab.waitForLoadState('networkidle')
  expect(await tab.evaluate(() => window.hasPixel)).toBeUndefined()
})

test('the list shows each built site, and stores nothing for it', async ({ page }) => {
  await page.goto(address)
  const site = page.frameLocator('iframe').frameLocator('iframe:not([data-next])')
  await page.getByLabel('Language of Jade').selectOption('vi')
  await page.getByRole('button', { name: 'Light' }).click()
  await expect(site.locator('html')).toHaveAttribute('lang', 'vi')
  await expect(site.locator('html')).toHaveAttribute('data-theme', 'light')
  await expect(site.locator('#age-gate')).toBeHidden()
  expect(await site.locator('html').evaluate(() => localStorage.ageConfirmed)).toBeUndefined()
})

test('a built site holds nothing of Studio or its preview', () => {
  const files = globSync(join(folder, 'dist/jade/**/*.{html,js,css,json}')).filter((file) =>
    statSync(file).isFile(),
  )
  expect(files).toContain(join(folder, 'dist/jade/m/home/index.html'))
  const traces = /studio\.(js|css)|_studio|keep-focus|data-next\b|preview-toolbar|Review and save/
  expect(files.filter((file) => traces.test(file + readFileSync(file, 'utf8')))).toEqual([])
})
