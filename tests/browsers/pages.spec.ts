import { expect, test } from './fixtures.ts'

const games = 'main a[data-game]'

test('Back and a reload return to the same place in a list', async ({ tab, site }) => {
  await site.open('/m/slot-games/')
  await tab.press('Load more')
  await tab.expectAddress().toContain('pages=2')
  await tab.settle()
  await tab.run(() => {
    window.isSameLoad = true
    scrollTo(0, 900)
  })
  await tab.press('Promotions', 'nav')
  await tab.expectText('h1').toBe('Promotions')
  await tab.expect(() => [scrollY, window.isSameLoad]).toEqual([0, true])
  await tab.back()
  await tab.find(games)
  await tab.settle()
  await tab.expect(() => [Math.round(scrollY), window.isSameLoad]).toEqual([900, true])
  await tab.reload()
  await tab.expect(() => Math.round(scrollY)).toBe(900)
})

test('Back closes the menu and each sheet before it leaves the page', async ({ tab, site }) => {
  const expectSheets = (count) =>
    tab.expect(() => document.querySelectorAll('dialog[open]').length).toBe(count)
  await site.open('/m/slot-games/')
  await tab.tap('[data-overlay=menu]')
  await tab.press(/^Language/)
  await tab.find('dialog button', 'Filipino')
  await tab.back()
  await tab.find('dialog a', 'Fishing')
  await tab.back()
  await expectSheets(0)

  for (const close of [tab.back, () => tab.press('Close')]) {
    await tab.press('Filter')
    await expectSheets(1)
    await close()
    await expectSheets(0)
    await tab.expectAddress().toBe('/m/slot-games/')
  }

  await tab.tap('[data-overlay=menu]')
  await tab.press('Fishing', 'dialog')
  await tab.expectText('h1').toBe('Fishing')
  await tab.back()
  await tab.expectText('h1').toBe('Slots')
  await tab.back()
  await tab.expectText('h1').toBe('Outside')
})

test('search takes the keys at once, and finds a game', async ({ tab, site }) => {
  await site.open('/m/home/')
  await tab.tap('[data-overlay=search]')
  await tab.expect(() => document.activeElement.type).toBe('search')
  await tab.driver.actions().sendKeys('lion waltz').perform()
  await tab.expectCount('dialog a[data-game]').toBe(1)
  await tab.find('dialog a[data-game]', /Lion Waltz/)
})

test('a kept page opens while the host is down, and recovers', async ({ tab, site, front }) => {
  await site.open('/m/home/', { as: 'member' })
  await tab
    .expect(async () =>
      Boolean(navigator.serviceWorker.controller && (await caches.match('/m/home/'))),
    )
    .toBe(true)
  front.isDown = true
  // It was never opened, so only the worker can answer, with home.
  await tab.driver.get(`${front.origin}/m/vip-club/`)
  await tab.expectAddress().toBe('/m/home/')
  await tab.find(games)
  await tab.find('[aria-live] .lucide-wifi-off')
  front.isDown = false
  await tab.expectCount('.lucide-wifi-off').toBe(0)
  await tab.expectText('[data-testid=balance]').toBe('₱100,000.00')
})

test.describe('in many languages', () => {
  test.use({ brand: 'sahara' })

  test('a language keeps the screen, turns it round, and is remembered', async ({ tab, site }) => {
    const side = () => {
      const { x } = document.querySelector('main a[data-game]').getBoundingClientRect()
      return [document.dir, x < innerWidth / 2 ? 'left' : 'right']
    }
    await site.open('/m/slot-games/?vassalage=PG')
    await tab.expect(side).toEqual(['rtl', 'right'])
    await tab.tap('[data-overlay=menu]')
    await tab.tap('dialog [data-overlay=language]')
    await tab.press('English')
    await tab.expectAddress().toBe('/m/en/slot-games/?vassalage=PG')
    await tab.expect(side).toEqual(['ltr', 'left'])
    await site.load('/m/live-games/')
    await tab.expectAddress().toBe('/m/en/live-games/')
  })
})

test('a row with arrows has no scrollbar', async ({ tab, site }) => {
  await tab.resize({ width: 1440, height: 900 })
  await site.open('/m/home/')
  await tab.settle({ whole: true })
  const withBar = await tab.run(() => {
    const rows = [...document.querySelectorAll('main ul')].filter(
      (row) => getComputedStyle(row).overflowX === 'auto' && row.scrollWidth > row.clientWidth,
    )
    // A bar that floats over the row takes no room, so only the styles tell.
    return rows.map(
      (row) =>
        getComputedStyle(row).scrollbarWidth !== 'none' &&
        getComputedStyle(row, '::-webkit-scrollbar').display !== 'none',
    )
  })
  expect([...new Set(withBar)]).toEqual([false])
})

test('upright text takes a heading font that has only italics', async ({ tab, site }) => {
  await site.open('/m/home/')
  const widths = await tab.run(async () => {
    await document.fonts.load('italic 800 1em heading')
    const sample = document.body.appendChild(document.createElement('span'))
    sample.textContent = '1234567890'
    return ['italic', 'normal'].map((style) => {
      sample.style.cssText = `position: fixed; font: ${style} 800 20px heading, monospace`
      return sample.offsetWidth
    })
  })
  expect(widths[1]).toBe(widths[0])
})
