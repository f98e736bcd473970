import { expect, test } from './fixtures.ts'

test.use({ viewport: { width: 320, height: 640 } })

const xOf = async (locator) => (await locator.boundingBox()).x

/** The characters of an element from left to right, as they are drawn. */
const drawn = (locator) =>
  locator.evaluate((element) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
    const letters = []
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const { 0: letter, index } of node.data.matchAll(/\P{Cf}/gu)) {
        const range = new Range()
        range.setStart(node, index)
        range.setEnd(node, index + letter.length)
        letters.push({ letter, x: range.getBoundingClientRect().x })
      }
    }
    return letters.sort((a, b) => a.x - b.x).reduce((text, { letter }) => text + letter, '')
  })

test('Arabic mirrors the layout and gestures, but not numbers', async ({ page, site }) => {
  await site.open('sahara', '/m/register/')
  expect(await xOf(page.locator('#back'))).toBeGreaterThan(260)
  await expect(page.locator('#back svg')).toHaveCSS('scale', '-1 1')
  await expect(page.locator('h1')).toHaveCSS('letter-spacing', 'normal')

  await site.open('sahara', '/m/home/', { as: 'member' })
  expect(await drawn(page.getByTestId('balance').first())).toMatch(/^(US)?\$\s1,000\.00$/)
  const banners = page.locator('main section:has([inert] img)').first()
  const { y } = await banners.boundingBox()
  await page.mouse.move(100, y + 60)
  await page.mouse.down()
  await page.mouse.move(106, y + 60)
  await page.mouse.move(200, y + 60, { steps: 3 })
  await page.mouse.up()
  await expect(banners.locator('i').nth(1)).toHaveAttribute('data-on')
  await expect(banners.locator('img:not([inert] *)')).toBeInViewport({ ratio: 0.99 })
  await page.locator('[data-overlay=menu]').click()
  expect(await xOf(page.locator('dialog[open]'))).toBe(0)

  await site.open('sahara', '/m/transaction/record/')
  const when = page
    .locator('main')
    .getByText(/\d{4}\/\d\d\/\d\d/)
    .first()
  expect(await drawn(page.locator('[data-gain]').first())).toMatch(/^(US)?\$\s\+1,000\.00$/)
  expect(await drawn(when)).toMatch(/\d{4}\/\d\d\/\d\d \d\d:\d\d/)
})

/** Runs in the page: labels that spill out of their control, or whose words are broken in two. */
function misfits(controls) {
  return controls.flatMap((control) => {
    const box = control.getBoundingClientRect()
    const walker = document.createTreeWalker(control, NodeFilter.SHOW_TEXT)
    const found = []
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node.parentElement.closest('.visually-hidden')) continue
      const range = new Range()
      range.selectNode(node)
      const { left, right } = range.getBoundingClientRect()
      const isCut = node.parentElement.scrollWidth > node.parentElement.clientWidth + 1
      const words = new Intl.Segmenter(document.documentElement.lang, { granularity: 'word' })
      const isBroken = [...words.segment(node.data)].some(({ index, segment, isWordLike }) => {
        range.setStart(node, index)
        range.setEnd(node, index + segment.length)
        return isWordLike && range.getClientRects().length > 1
      })
      if (isCut || isBroken || left < box.left - 1 || right > box.right + 1) found.push(node.data)
    }
    return found
  })
}

for (const language of ['ta', 'ru', 'my']) {
  test(`home fits 320 px in ${language}`, async ({ page, site }) => {
    await site.open('sahara', `/m/${language}/home/`)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
    const controls = page.locator('header a, body > nav > *, main li > a:has(> strong:only-child)')
    expect(await controls.count()).toBeGreaterThan(10)
    expect(await controls.evaluateAll(misfits)).toEqual([])
  })
}
