import { expect, testWithBrands } from './fixtures.ts'
import { follow } from './harness/view.ts'

const says = (name, more) => ({ type: 'markdown', file: `${name}.md`, ...more })
const [noon, second] = [Date.parse('2099-02-01T12:00Z'), 1000]
const names = ['Ending', 'Starting', 'Guests', 'Members', 'Offer', 'Facts', 'Terms']

const test = testWithBrands({
  ...Object.fromEntries(names.map((name) => [`${name}.md`, `# ${name}\n\n${name} text.`])),
  'art.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0"/></svg>',
  'acme.json': {
    name: 'Acme',
    merchantCode: 'acme01',
    languages: ['EN'],
    theme: { primary: '#0a7d5a' },
    banners: [{ image: 'art.svg', alt: 'Club', group: 'm_club', audience: 'members' }],
    home: {
      sections: [
        'banners',
        { type: 'banners', group: 'm_club', gateway: false },
        says('Ending', { until: '2099-02-01 12:00' }),
        says('Starting', { from: '2099-02-01 12:00', until: '9999-12-31', preload: true }),
        says('Guests', { audience: 'guests' }),
        says('Members', { audience: 'members' }),
        says('Offer'),
        says('Facts', { offer: false }),
        { type: 'links', title: 'For members', items: [{ label: 'Club', link: '/m/club' }] },
        { type: 'links', title: 'In season', items: [{ label: 'Tet', link: '/m/tet' }] },
        'promotions',
      ],
    },
    pages: {
      terms: 'Terms.md',
      about: { file: 'Facts.md', offer: false },
      club: { file: 'Members.md', audience: 'members' },
      join: { layout: 'landing', audience: 'guests', sections: [says('Guests'), 'register'] },
      bonus: 'Offer.md',
      tet: { file: 'Starting.md', from: '2099-02-01 12:00', until: '2099-02-15', preload: true },
    },
    slots: { footerTop: [{ type: 'games', category: 'RNG' }] },
    navigation: { tabs: ['home', 'tet', 'bonus', 'about', 'menu'], menu: ['bonus', 'about'] },
    footer: {
      links: [
        { label: 'Offer', link: '/m/bonus' },
        { label: 'Facts', link: '/m/about' },
      ],
    },
  },
})

const shown = (page) => page.locator('main p:visible', { hasText: / text\.$/ })
const texts = (...list) => list.map((name) => `${name} text.`)
const notice = (page) => page.locator('[data-part=page-notice]:visible strong')
const tabs = (page) => page.locator('[data-part=tab]:visible')

/** The sections that have no height and still take a gap. */
const gaps = (page) =>
  page
    .locator('[data-section]')
    .evaluateAll((all) => all.filter((it) => it.checkVisibility() && !it.offsetHeight).length)

/** Leaves the page with only its inline script, as it is at the first paint. */
const withoutScripts = (page) =>
  page.route('**/*.js', (route) => route.fulfill({ body: '', contentType: 'text/javascript' }))

/** Sets the gateway's clock, which the site trusts above the phone's. */
const setGatewayClock = (page, time) =>
  page.route('**/wps/**', async (route) => {
    const response = await route.fetch()
    const headers = { ...response.headers(), date: new Date(time).toUTCString() }
    await route.fulfill({ response, headers })
  })

test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }))

test('the first paint has only what is due, and an open tab keeps up', async ({ page, site }) => {
  await withoutScripts(page)
  await page.clock.setFixedTime(noon - 1)
  await site.open('acme', '/m/home/', { settle: false })
  expect(await shown(page).allTextContents()).toEqual(texts('Ending', 'Guests', 'Offer', 'Facts'))
  await expect(tabs(page)).toHaveCount(4)
  const lists = page.locator('[data-section=links] h2:visible')
  await expect(lists).toHaveCount(0)
  expect(await gaps(page)).toBe(0)

  await page.clock.setFixedTime(noon)
  await expect(shown(page)).toHaveText(texts('Starting', 'Guests', 'Offer', 'Facts'))
  await expect(tabs(page)).toHaveCount(5)
  await expect(lists).toHaveText(['In season'])

  // Two of the sandbox's promotions end in 2039.
  await site.open('acme', '/m/activity/', { settle: false })
  expect(await page.locator('main li[data-until]').count()).toBeGreaterThan(0)
  expect(await page.locator('main li[data-until]:visible').count()).toBe(0)
})

test('a page says that it is early, and later that it has closed', async ({ page, site }) => {
  await site.open('acme', '/m/tet/')
  await expect(notice(page)).toHaveText(['This page is not open yet'])
  await expect(shown(page)).toHaveCount(0)

  await setGatewayClock(page, noon + 60 * second)
  await page.reload()
  await expect(shown(page)).toHaveText(texts('Starting'))
  await expect(notice(page)).toHaveCount(0)

  await setGatewayClock(page, Date.parse('2099-02-16T00:01Z'))
  await page.reload()
  await expect(notice(page)).toHaveText(['This page has closed'])
  await page.getByRole('main').getByRole('link', { name: 'Home' }).click()
  await expect(shown(page)).toHaveText(texts('Starting', 'Guests', 'Offer', 'Facts'))
})

test('a wrong phone clock is corrected, and stays so at the next first paint', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime(noon + second)
  await site.open('acme', '/m/home/')
  await expect(shown(page).first()).toHaveText('Ending text.')
  await withoutScripts(page)
  await page.reload()
  expect(await shown(page).first().textContent()).toBe('Ending text.')
})

test('a guest logs in from a members’ page, and comes back to it', async ({ page, site }) => {
  await site.open('acme', '/m/club/')
  await expect(notice(page)).toHaveText(['Log in to see this page'])
  await page.getByRole('main').getByRole('link', { name: 'Log in' }).click()
  await page.locator('main [name=username]').fill('member1')
  await page.locator('main [name=password]').fill('Sandbox123')
  await page.locator('main [type=submit]').click()
  await expect(shown(page)).toHaveText(texts('Members'))
  await expect(page).toHaveURL(site.url('acme', '/m/club/'))

  await page.goto(site.url('acme', '/m/join/'))
  await expect(notice(page)).toHaveText(['This page is for new players'])
})

for (const as of ['trial', 'agent']) {
  test(`the role ${as} counts as a member`, async ({ page, site }) => {
    await site.open('acme', '/m/home/', { as })
    await expect(shown(page)).toHaveText(texts('Ending', 'Members', 'Offer', 'Facts'))
  })
}

test('a player on a break sees information and no offer', async ({ page, site }) => {
  const { promise: held, resolve: answer } = Promise.withResolvers()
  await page.route('**/safer/status', (route) => held.then(() => route.continue()))
  await site.open('acme', '/m/home/', { as: 'member', settle: false })
  await expect(shown(page)).toHaveText(texts('Facts'))
  await expect(tabs(page)).toHaveText(['Home', 'Facts', /Menu/])

  const session = await page.evaluate(() => JSON.parse(sessionStorage.MC_SESSION_INFO))
  await page.request.put(site.url('acme', '/wps/safer/break'), {
    headers: { Merchant: session.merchantCode, Authorization: session.token },
    data: { kind: 'timeout', length: 1 },
  })
  answer()
  await expect(page.locator('html')).toHaveAttribute('data-break-status', 'break')
  await expect(shown(page)).toHaveText(texts('Facts'))
  await expect(tabs(page)).toHaveText(['Home', 'Facts', /Menu/])
  await expect.poll(() => gaps(page)).toBe(0)
  const links = (place) => page.getByRole(place).getByRole('link', { name: /^(Offer|Facts)$/ })
  await expect(links('contentinfo')).toHaveText(['Facts'])
  await tabs(page).last().click()
  await expect(links('dialog')).toHaveText(['Facts'])

  await page.goto(site.url('acme', '/m/bonus/'))
  await expect(notice(page)).toHaveText(['Promotions are off while you take a break'])
  await expect(shown(page)).toHaveCount(0)
  await expect(page).toHaveTitle('Acme')
  await expect(page.locator('[data-slot=footerTop] [data-section=games]')).toHaveCSS(
    'display',
    'none',
  )
  await follow(page, '/m/about/')
  await expect(page).toHaveTitle('Facts · Acme')
  await follow(page, '/m/bonus/')
  await expect(page).toHaveTitle('Acme')
  await expect(page.locator('#announcer')).toHaveText('Acme')
  for (const [slug, name] of Object.entries({ terms: 'Terms', about: 'Facts' })) {
    await page.goto(site.url('acme', `/m/${slug}/`))
    await expect(shown(page)).toHaveText(texts(name))
  }
})

test('an offer waits for a status that fails, and shows on a retry', async ({ page, site }) => {
  await page.route('**/safer/status', (route) => route.fulfill({ status: 500 }))
  await site.open('acme', '/m/bonus/', { as: 'member', settle: false })
  await expect(notice(page)).toHaveText(['This did not load'], { timeout: 15_000 })
  await expect(shown(page)).toHaveCount(0)
  await page.unroute('**/safer/status')
  await page.getByRole('link', { name: 'Try again' }).click()
  await expect(shown(page)).toHaveText(texts('Offer'))
})

test('a landing page keeps the age gate, the licence and the way to safer play', async ({
  page,
  site,
}) => {
  await site.open('acme', '/m/join/', { ageGate: true })
  await page.getByTestId('age-confirm').click()
  await expect(page.locator('footer [data-part=licence]:visible')).toContainText('A demo site')
  await page.getByRole('banner').locator('[data-part=safer-play]').click()
  await expect(page).toHaveURL(site.url('acme', '/m/saferPlay/'))
})
