import { expect, test } from './fixtures.ts'

const fetched = (pictures) =>
  pictures.evaluateAll((all) => all.filter((it) => it.naturalWidth).length)

test('games under the first screen fetch their pictures at the first move', async ({
  page,
  site,
}) => {
  await site.open('volt', '/m/slot-games/')
  const pictures = page.locator('main [data-part=game-art] img')
  await expect(pictures).toHaveCount(15)
  await expect(page.locator('main [data-part=game-card]').nth(12)).not.toBeInViewport()
  expect(await fetched(pictures)).toBe(12)
  await page.evaluate(() => scrollBy(0, 1))
  await expect.poll(() => fetched(pictures)).toBe(15)
})

test('a phone that shows more games fetches their pictures unmoved', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 1200 })
  await site.open('volt', '/m/slot-games/')
  await expect.poll(() => fetched(page.locator('main [data-part=game-art] img'))).toBe(15)
})

test('a promotion fetches its cover when it is near, and nothing moves', async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 600 })
  await site.open('volt', '/m/activity/')
  const last = page.locator('main li:has(h3)').last()
  await expect(last.locator('img')).toHaveCount(0)
  const { height } = await last.boundingBox()
  await last.scrollIntoViewIfNeeded()
  await expect.poll(() => fetched(last.locator('img'))).toBe(1)
  expect((await last.boundingBox()).height).toBeCloseTo(height, 0)
})
