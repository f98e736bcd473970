import { expect, testWithBrands } from './fixtures.ts'
import { goOffline, kept } from './harness/worker.ts'

const svg = (width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`
const filled = (fill) => svg(200, 100, `<rect width="200" height="100" fill="${fill}"/>`)
const disc = svg(40, 40, '<circle cx="20" cy="20" r="18" fill="teal"/>')

const brand = (merchantCode, rest) => ({
  name: 'Acme',
  merchantCode,
  languages: ['EN'],
  theme: { primary: '#0a7d5a' },
  ...rest,
})
const banner = (colour, rest) => ({ image: `${colour}.svg`, alt: colour, link: '/m/home', ...rest })

const test = testWithBrands({
  'acme.json': brand('acme01', {
    logo: 'disc.svg',
    cdn: { imageHosts: ['https://images.example'] },
    art: { categories: { RNG: { icon: 'disc.svg', tile: 'red.svg' } } },
    banners: [
      banner('red', { audience: 'guests', until: '2090-01-01' }),
      banner('blue', { audience: 'members' }),
      banner('green'),
      banner('gold', { from: '2091-01-01', preload: true }),
      banner('pink', { group: 'm_tet' }),
    ],
    home: {
      sections: ['banners', 'categories', { type: 'tiles', categories: ['PVP', 'RNG'] }, 'rows'],
    },
    pages: {
      tet: {
        title: 'Tết',
        layout: 'landing',
        sections: [
          { type: 'picture', image: 'red.svg', alt: 'Hero', fullBleed: true },
          {
            type: 'links',
            items: [
              { label: 'Games', link: '/m/home', icon: 'disc.svg' },
              { label: 'Members', link: '/m/home', audience: 'members' },
            ],
          },
          { type: 'picture', image: 'blue.svg', alt: 'Second' },
          { type: 'banners', group: 'm_tet', gateway: false },
        ],
      },
    },
  }),
  'lacks.json': brand('lacks01', {
    gateway: { lacks: ['announcements'] },
    banners: [banner('green')],
  }),
  'hosted.json': brand('hosted01', {
    cdn: { assetHost: 'https://cdn.example' },
    art: { categories: { RNG: { icon: 'disc.svg', tile: 'red.svg' } } },
    banners: [banner('green')],
  }),
  'disc.svg': disc,
  ...Object.fromEntries(
    ['red', 'blue', 'green', 'gold', 'pink'].map((name) => [`${name}.svg`, filled(name)]),
  ),
})

const carousel = (page) => page.locator('[data-section=banners]')
const slides = (page) => carousel(page).locator('img')
const dots = (page) => carousel(page).locator('i:visible')
/** As before they arrive. If the page's own script failed, a notice above the banners would say so. */
const withoutScripts = (page) =>
  page.route(/_assets\/.*\.js$/, (route) =>
    route.request().url().includes('/page.')
      ? route.fulfill({ contentType: 'text/javascript', body: '' })
      : route.abort(),
  )

test.beforeEach(({ page }) => page.route('https://images.example/**', (route) => route.abort()))

for (const [who, as, date, expected] of [
  ['a guest', undefined, undefined, ['red', 'green']],
  ['a member', 'member', undefined, ['blue', 'green']],
  ['a guest after the first has ended', undefined, '2090-06-01', ['green']],
  ['a guest once a preloaded one has begun', undefined, '2091-06-01', ['green', 'gold']],
]) {
  test(`${who} gets the same banners before and after scripts`, async ({ page, site }) => {
    if (date) {
      await page.clock.setFixedTime(date)
      // The gateway's clock would overrule the phone's.
      await page.route('**/wps/**', (route) => route.abort())
    }
    // Until the tab has learnt that a member is on no break, banners are a blank.
    if (as) await site.open('acme', '/m/home/', { as })
    await withoutScripts(page)
    await site.open('acme', '/m/home/', { as, settle: false })
    const first = carousel(page).locator('img:visible')
    await expect(first).toHaveAttribute('alt', expected[0])
    await expect(first).toBeInViewport({ ratio: 0.99 })
    await expect.poll(() => first.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
    await first.click({ trial: true })
    const [box, count] = [await first.boundingBox(), await dots(page).count()]

    await page.unroute(/_assets\/.*\.js$/)
    await site.open('acme', '/m/home/', { as, settle: false })
    await expect(carousel(page).locator('[data-until], [data-audience]')).toHaveCount(0)
    const own = slides(page).and(page.locator('[src^="/m/_assets/"]'))
    expect(await own.evaluateAll((all) => all.map(({ alt }) => alt))).toEqual(expected)
    expect(await carousel(page).getByAltText(expected[0]).boundingBox()).toEqual(box)
    if (!as) expect(count).toBe(await slides(page).count())
  })
}

test('banners end and begin in an open tab', async ({ page, site }) => {
  await page.route('**/wps/**', (route) => route.abort())
  await site.open('acme', '/m/home/', { settle: false })
  await expect(carousel(page).locator('[data-audience]')).toHaveCount(0)
  await expect(slides(page).first()).toHaveAttribute('alt', 'red')
  await page.clock.setFixedTime('2091-06-01')
  await expect(slides(page).first()).toHaveAttribute('alt', 'green')
  await expect(slides(page).nth(1)).toHaveAttribute('alt', 'gold')
})

test('the first banner is preloaded, and a page carries no other group', async ({ page, site }) => {
  const html = await (await site.open('acme', '/m/home/')).text()
  const srcset = await slides(page).first().getAttribute('srcset')
  expect(html.slice(0, html.indexOf('<body'))).toContain(`imageSrcSet="${srcset}"`)
  expect(html).not.toContain('pink')
  expect(await slides(page).count()).toBeGreaterThan(2)
})

test('a platform without announcements still shows the brand’s own', async ({ page, site }) => {
  await site.open('lacks', '/m/home/')
  await expect(slides(page)).toHaveAttribute('alt', 'green')
})

test('category art replaces the stock art', async ({ page, site }) => {
  await site.open('acme', '/m/home/')
  const icons = page.locator('main svg[data-category=RNG]')
  await expect(icons).toHaveCount(2)
  for (const icon of await icons.all()) {
    await expect(icon).toHaveCSS('mask-image', /icon\.\w+\.webp/)
    await expect(icon).toHaveCSS(
      'background-color',
      await icon.evaluate((it) => getComputedStyle(it).color),
    )
    await expect(icon.locator('*').first()).toHaveCSS('display', 'none')
  }
  const tiles = page.locator('[data-section=tiles] a')
  await expect(tiles).toHaveText(['Cards', 'Slots'])
  await expect(tiles.last()).toHaveCSS('background-image', /tile\.\w+\.webp/)
})

test('a square logo is large, in a header that fits 320 pixels', async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  await site.open('acme', '/m/home/')
  const header = page.locator('[data-part=header]')
  expect(await header.locator('img:visible').boundingBox()).toMatchObject({ width: 56, height: 56 })
  expect(await header.evaluate((it) => [it.scrollWidth, it.offsetHeight])).toEqual([320, 70])
})

test('a landing page has its pictures and links, for each audience', async ({ page, site }) => {
  await site.open('acme', '/m/tet/')
  const hero = page.getByAltText('Hero')
  const { y, height } = await page.locator('[data-part=header]').boundingBox()
  expect(await hero.boundingBox()).toMatchObject({
    x: 0,
    y: y + height,
    width: page.viewportSize().width,
  })
  await expect(hero).toHaveAttribute('loading', 'eager')
  await expect(page.getByAltText('Second')).toHaveAttribute('loading', 'lazy')
  await expect(slides(page)).toHaveAttribute('alt', 'pink')
  await expect(page.locator('[data-section=links] a:visible')).toHaveText(['Games'])
  await expect(
    page.locator(':is([data-section=links], [data-section=picture]) astro-island'),
  ).toHaveCount(0)
})

test.describe('with an asset host', () => {
  test.use({ serviceWorkers: 'allow' })

  test('pictures pass the policy, and are kept for offline', async ({ page, context, site }) => {
    await context.route('https://cdn.example/**', async (route) => {
      const url = site.url('hosted', new URL(route.request().url()).pathname)
      await route.fulfill({ response: await route.fetch({ url }) })
    })
    await site.open('hosted', '/m/home/')
    const kinds = async () =>
      (await kept(page)).assets.flatMap((it) => /^https:.*\/(\w+)\.\w+\.webp/.exec(it)?.[1] ?? [])
    await expect.poll(async () => (await kinds()).sort()).toEqual(['icon', 'picture', 'tile'])

    await context.unrouteAll()
    await goOffline(page)
    await page.reload()
    await expect
      .poll(() =>
        slides(page)
          .first()
          .evaluate((it) => it.naturalWidth),
      )
      .toBeGreaterThan(0)
  })
})
