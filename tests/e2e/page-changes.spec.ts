import { countTimers, held, lap, visit } from '#cli/bench/player/endurance.ts'
import { touch } from '#cli/bench/player/taps.ts'
import { expect, test } from './fixtures.ts'
import { follow } from './harness/view.ts'

/** Opens a list, and notes the pages and scripts that are asked for from then on. */
async function openList({ page, site }) {
  await site.open('volt', '/m/fish-games/')
  const asked = []
  page.on('request', (request) => {
    const { pathname } = new URL(request.url())
    if (/^\/m\/.*(\/|\.js)$/.test(pathname)) asked.push(pathname)
  })
  const phone = { page, settle: site.settle, devtools: await page.context().newCDPSession(page) }
  return { asked, press: (selector) => touch(phone, selector) }
}

const promotions = 'nav a[href="/m/activity/"]'

test('a finger on a link fetches its page and scripts, and the tap and Back none', async ({
  page,
  site,
}) => {
  const { asked, press } = await openList({ page, site })
  // A guest would be sent to log in.
  await press('[data-game]')
  expect(asked).toEqual([])
  await press(promotions)
  const [first, ...scripts] = asked.splice(0)
  expect(first).toBe('/m/activity/')
  expect(scripts).not.toEqual([])
  await page.locator(promotions).tap()
  await expect(page.locator(promotions)).toHaveAttribute('aria-current', 'page')
  await site.settle()
  // Only the page that was left is read again, for Back.
  await expect.poll(() => asked).toEqual(['/m/fish-games/'])
  await site.settle()
  await page.goBack()
  await expect(page.locator(promotions)).not.toHaveAttribute('aria-current', 'page')
  expect(asked.filter((path) => path !== '/m/activity/')).toEqual(['/m/fish-games/'])
})

test('nothing is prefetched under Save-Data, and a failed prefetch costs nothing', async ({
  page,
  site,
}) => {
  const { asked, press } = await openList({ page, site })
  const saveData = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(navigator.connection, 'saveData', { value, configurable: true })
    }, value)
  await saveData(true)
  await press(promotions)
  expect(asked).toEqual([])

  await saveData(false)
  await page.route('**/m/activity/', (route) => route.abort(), { times: 1 })
  await press(promotions)
  expect(asked).toEqual(['/m/activity/'])
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }))
  await page.locator(promotions).tap()
  await expect(page.locator(promotions)).toHaveAttribute('aria-current', 'page')
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true)
})

test('a lap of page changes leaves no listener, timer or page behind', async ({ page, site }) => {
  await page.addInitScript(countTimers)
  await site.open('volt', '/m/home/', { as: 'member' })
  const phone = { page, settle: site.settle, devtools: await page.context().newCDPSession(page) }
  await visit(page, lap)
  const before = await held(phone)
  await visit(page, lap)
  const after = await held(phone)
  expect(before.timers).toBeGreaterThan(0)
  for (const count of ['listeners', 'timers', 'pages']) {
    expect.soft(after[count], count).toBeLessThanOrEqual(before[count])
  }
})

test("a row's far pictures wait until it is moved", async ({ page, site }) => {
  await site.open('volt', '/m/home/')
  const row = page.locator('ul:has([data-game])').first()
  const blank = (onScreen) =>
    row
      .locator('li')
      .evaluateAll(
        (cards, onScreen) =>
          cards
            .filter((card) => !onScreen || card.getBoundingClientRect().left < innerWidth)
            .filter((card) => !card.querySelector('img').naturalWidth).length,
        onScreen,
      )
  expect(await blank(true)).toBe(0)
  expect(await blank(false)).toBeGreaterThan(0)
  await row.evaluate((list) => list.scrollBy(list.scrollWidth, 0))
  await expect.poll(() => blank(false)).toBe(0)
})

/** What a page shows and tells of itself, however it was reached. */
const looks = (page) =>
  page.evaluate(() => ({
    layout: document.documentElement.dataset.layout,
    tags: [...document.head.querySelectorAll('title, meta, link[rel=canonical], link[hreflang]')]
      .map((tag) => tag.outerHTML)
      .sort(),
    shell: [...document.querySelectorAll('body > :is(header, nav, footer) :is(a, button, h1)')]
      .filter((it) => it.checkVisibility())
      .map((it) => [it.textContent, it.href, it.ariaCurrent, it.getBoundingClientRect().x]),
  }))

test('the shell stays the same nodes, and each page looks as it does when opened cold', async ({
  page,
  site,
}) => {
  const scripts = []
  page.on('request', (request) => scripts.push(request.url()))
  await site.open('volt', '/m/register/')
  expect(scripts.filter((address) => address.includes('/account-bar.'))).toEqual([])
  await follow(page, '/m/login/')
  await site.settle()
  await page.locator('input[name=username]').fill('member1')
  await page.locator('input[name=password]').fill('Sandbox123')
  await page.locator('main button[type=submit]').click()
  await expect(page.locator('header').getByTestId('balance')).toBeVisible()
  expect(scripts.filter((address) => address.includes('/account-bar.'))).toHaveLength(1)

  const game = await page.locator('a[data-game]').first().getAttribute('href')
  const shell = await page.evaluateHandle(() => [
    ...document.querySelectorAll(
      'body > :is(header, nav, footer), body > nav > *, [data-keep=account] a',
    ),
  ])
  const reached = new Map()
  for (const path of ['/m/slot-games/', '/m/changePsw/', game, '/m/game-hall/']) {
    await follow(page, path)
    await site.settle()
    await expect(page.locator('main')).toBeFocused()
    await expect(page.locator('#announcer')).toHaveText(await page.title())
    reached.set(path, await looks(page))
  }
  expect([...reached.values()].map((it) => it.layout)).toEqual(['inner', 'form', 'bare', 'lobby'])
  expect(await shell.evaluate((nodes) => nodes.filter((it) => it.isConnected).length)).toBe(13)
  for (const [path, seen] of reached) {
    await page.goto(site.url('volt', path))
    await site.settle()
    expect(seen, path).toEqual(await looks(page))
  }
})

test('the account bar asks for an old balance again at a page change', async ({ page, site }) => {
  await page.clock.install()
  await site.open('breeze', '/m/help/', { as: 'member' })
  await page.clock.fastForward(20_000)
  const asked = page.waitForRequest(/\/wps\/wallets\/gcs/)
  await follow(page, '/m/notice/')
  await asked
})

test("a third party's nodes, marks and history entries outlive page changes", async ({
  page,
  site,
}) => {
  await page.route('**/widget.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'window.runs = (window.runs ?? 0) + 1' }),
  )
  await site.open('volt', '/m/fish-games/')
  await page.addScriptTag({ url: '/widget.js' })
  const added = await page.evaluateHandle(() => {
    const frame = document.body.appendChild(document.createElement('iframe'))
    frame.contentDocument.title = 'signed in'
    const tag = Object.assign(document.createElement('meta'), { name: 'robots', content: 'noai' })
    document.head.append(tag)
    document.documentElement.classList.add('widget')
    document.body.dataset.widget = 'open'
    scrollTo(0, 200)
    history.pushState({ widget: 'open' }, '', '#chat')
    return () => [
      [window.runs, frame.contentDocument?.title, tag.isConnected],
      [document.documentElement.className, document.body.dataset.widget],
    ]
  })
  const heading = page.getByRole('heading', { level: 1 })
  await follow(page, '/m/slot-games/')
  expect(await page.evaluate(() => scrollY)).toBe(0)
  await page.evaluate(() => history.pushState(null, '', '/funnel/step-2'))
  await page.locator('#back').click()
  await expect(heading).toHaveText('Fishing')
  await expect
    .poll(() => page.evaluate(() => [scrollY, history.state.widget]))
    .toEqual([200, 'open'])

  const main = await page.locator('main').elementHandle()
  await page.goBack()
  await expect(page).toHaveURL(/fish-games\/$/)
  await site.settle()
  expect(await main.evaluate((element) => element.isConnected)).toBe(true)
  expect(await added.evaluate((read) => read())).toEqual([
    [1, 'signed in', true],
    ['widget', 'open'],
  ])
})

test("Forward to a page that was in the browser's cache leaves the one before in its place", async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/slot-games/')
  await page.evaluate(() => scrollTo(0, 300))
  await follow(page, '/m/home/')
  await page.evaluate(() => {
    scrollTo(0, 100)
    // Playwright switches that cache off, so these stand for a trip to another site and back.
    dispatchEvent(new Event('beforeunload'))
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))
  })
  for (const [step, top] of [
    [-1, 300],
    [1, 100],
    [-1, 300],
  ]) {
    await page.evaluate((step) => history.go(step), step)
    await expect(page.locator('h1')).toHaveText(step < 0 ? 'Slots' : 'Breeze')
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(top)
  }
})

test('a new page fades in, unless motion is reduced', async ({ page, site }) => {
  await site.open('breeze', '/m/help/')
  const fade = () => page.locator('main').evaluate((it) => getComputedStyle(it).animationDuration)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  expect(await fade()).toBe('0s')
  await follow(page, '/m/notice/')
  expect(await fade()).toBe('0.3s')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  expect(await fade()).toBe('0s')
})
