import { expect } from 'playwright/test'
import sharp from 'sharp'
import { skipPopups } from '#cli/smoke/steps.ts'
import { test } from './harness/studio.ts'

const logo = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 40"><rect width="120" height="40" rx="8" fill="#e86020"/></svg>`
const picture = (background) =>
  sharp({ create: { width: 1200, height: 600, channels: 3, background } })
    .png()
    .toBuffer()

test('someone who never opens a file makes a brand of their own, and sees it on the built site', async ({
  page,
  context,
  studio,
}) => {
  test.slow()
  const { button, field, goTo } = studio
  await page.goto(studio.url)
  await button('New brand').click()
  await page.getByLabel('Name', { exact: true }).fill('Ngọc Bích')
  await button('Create the brand').click()

  await field('Upload: Logo').setInputFiles({
    name: 'Our Logo (final).svg',
    mimeType: 'image/svg+xml',
    buffer: Buffer.from(logo),
  })

  await goTo('Banners')
  await button('Add banner').click()
  await field('Upload: Picture').setInputFiles({
    name: 'spring.png',
    mimeType: 'image/png',
    buffer: await picture('#d6336c'),
  })
  await field('Description for screen readers').fill('The spring fair')
  await field('Starts').fill('2020-03-01')
  await field('Ends').fill('2099-03-31')

  await goTo('Home page')
  const sections = page.getByRole('region', { name: 'Sections' }).getByRole('listitem')
  await button('Move Hot games').press('Home')
  await expect(button('Move Hot games')).toBeFocused()
  await button('Move Recent wins').hover()
  await page.mouse.down()
  const { x, y } = await sections.nth(1).boundingBox()
  await page.mouse.move(x + 20, y + 20, { steps: 12 })
  await page.mouse.up()
  await expect(sections.nth(1)).toContainText('Recent wins')
  await button('Remove Notice ticker').click()

  await goTo('Pages')
  await button('Add page').click()
  await button('Privacy policy').click()
  await field('Text').fill('# Privacy policy\n\nWe keep only what the law asks us to keep.\n')

  await goTo('Wording')
  await page.getByRole('main').getByRole('searchbox').fill('Hot games')
  await page.getByRole('main').getByRole('textbox').first().fill('Loved by our players')

  await button('Review and save').click()
  const review = page.getByRole('dialog')
  await expect(review).toContainText('Hot games, Recent wins, Banners')
  await expect(review).toContainText('+We keep only what the law asks us to keep.')
  await button('Save').click()
  await expect(page.getByText('All saved')).toBeVisible()

  await context.addInitScript(skipPopups)
  const opened = context.waitForEvent('page', { timeout: 150_000 })
  await page.getByRole('link', { name: 'Built site' }).click({ timeout: 150_000 })
  const site = await opened
  await site.getByRole('button', { name: /^Yes, I am/ }).click()
  const shown = site.getByRole('banner').getByAltText('Ngọc Bích').first()
  const served = await site.request.get(await shown.evaluate((it) => it.currentSrc))
  const { dominant } = await sharp(await served.body()).stats()
  expect([dominant.r, dominant.g, dominant.b].map((it) => it >> 6)).toEqual([3, 1, 0])
  const headings = site.getByRole('main').getByRole('heading', { level: 2 })
  await expect(headings.nth(0)).toHaveText('Loved by our players')
  await expect(headings.nth(1)).toContainText(/win/i)
  const banner = site.getByAltText('The spring fair').first()
  await banner.scrollIntoViewIfNeeded()
  await expect.poll(() => banner.evaluate((it) => it.naturalWidth)).toBeGreaterThan(0)
  await site.getByRole('contentinfo').getByRole('link', { name: 'Privacy policy' }).click()
  await expect(site.getByRole('main')).toContainText('We keep only what the law asks us to keep.')
})
