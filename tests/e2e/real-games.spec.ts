import { listen } from '#cli/server/listen.ts'
import { test as base, expect } from './fixtures.ts'
import { provider } from './harness/provider.ts'
import { siteHelpers } from './harness/site.ts'

/** The site as a host serves it, with a provider's games and a choice of who may frame it. */
const test = base.extend({
  host: async ({ hosts }, use) => {
    const games = await listen(provider)
    const host = { origin: '', ancestors: "'self'", launches: 0 }
    const { port, close } = await listen(async (request, response) => {
      const { method, url, headers } = request
      const body = method === 'GET' ? undefined : Buffer.concat(await request.toArray())
      const init = { method, headers, body, redirect: 'manual' }
      const answer = await fetch(hosts.originOf('volt') + url, init)
      const type = answer.headers.get('content-type') ?? 'text/plain'
      let content = Buffer.from(await answer.arrayBuffer())
      if (type.includes('html'))
        content = `${content}`.replace('frame-src', '$& http://localhost:*')
      if (url.includes('/launchGame')) {
        host.launches++
        const lobby = new URL(url, host.origin).searchParams.get('backUrl')
        const gameUrl = `http://localhost:${games.port}/launch?${new URLSearchParams({ lobby })}`
        content = JSON.stringify({ success: true, value: { gameUrl } })
      }
      response.writeHead(answer.status, {
        'content-type': type,
        'content-security-policy': `frame-ancestors ${host.ancestors}`,
        ...(answer.headers.has('location') && { location: answer.headers.get('location') }),
      })
      response.end(content)
    })
    host.origin = `http://127.0.0.1:${port}`
    await use(host)
    await Promise.all([close(), games.close()])
  },
  site: ({ page, sandbox, host }, use) =>
    use(siteHelpers(page, sandbox, { originOf: () => host.origin })),
})

const list = /sport-games\/$/
const gameIn = (page) => page.getByTestId('game-frame').contentFrame()
const press = (frame, name) => frame.getByText(name, { exact: true }).click()
const exit = (page) => page.getByRole('link', { name: 'Leave the game' })
/** In a task of its own, or the page could be gone before it has answered. */
const back = (page) => page.evaluate(() => void setTimeout(() => history.back()))

/** Two page loads and two `pushState`s, and a page load in the game's own frame. */
async function wander(game) {
  for (const name of ['Next', 'Push', 'Next', 'Push']) await press(game, name)
  await expect(game.getByRole('heading')).toHaveText('/game-on-on')
  await press(game.frameLocator('iframe'), 'Next')
  await expect(game.frameLocator('iframe').getByRole('heading')).toHaveText('/inner-on')
}

async function play(page) {
  await page.locator('a[data-game]').first().click()
  await wander(gameIn(page))
  return gameIn(page)
}

async function expectList(page) {
  await expect(page).toHaveURL(list)
  await expect(page.locator('a[data-game]').first()).toBeVisible()
  await expect(page.locator('iframe')).toHaveCount(0)
}

test.beforeEach(({ page }) => page.addInitScript(() => (window.navigation = undefined)))

test('every way out of a game takes one tap, and Back never starts it again', async ({
  page,
  site,
  host,
}) => {
  await site.open('volt', '/m/help/', { as: 'member' })
  await page.goto(site.url('volt', '/m/sport-games/'))
  await site.settle()
  const ways = {
    exit: () => exit(page).dblclick(),
    home: (game) => press(game, 'Home'),
    message: (game) => press(game, 'Tell'),
    'home, in a nested frame': (game) => press(game.frameLocator('iframe'), 'Parent'),
    async 'exit, after a reload'() {
      await page.reload()
      host.launches--
      await wander(gameIn(page))
      await exit(page).click()
    },
    async cashier(game) {
      await press(game, 'Cashier')
      await expect(page.getByRole('heading', { name: 'Deposit', level: 1 })).toBeVisible()
      await back(page)
    },
    async 'safer play'() {
      await page.getByRole('link', { name: 'Play responsibly' }).click()
      await page.locator('#back').click()
    },
    async 'the whole tab'() {
      await page.getByRole('button', { name: 'Open directly' }).click()
      await expect(page.getByRole('heading')).toHaveText('/game')
      host.launches--
      await back(page)
    },
    async 'home, in the top window'(game) {
      await press(game, 'Top')
      await expectList(page)
      await site.settle()
      await back(page)
      await page.waitForFunction(() => history.state?.lobbykit?.id === sessionStorage.list)
    },
  }
  await page.evaluate(() => (sessionStorage.list = history.state.lobbykit.id))
  for (const [name, leave] of Object.entries(ways)) {
    await test.step(name, async () => {
      host.launches = 0
      await leave(await play(page))
      await expectList(page)
      expect(await page.evaluate(() => history.state.lobbykit.id === sessionStorage.list)).toBe(
        true,
      )
      expect(host.launches).toBe(1)
    })
  }
  await back(page)
  await expect(page).toHaveURL(/help\/$/)
})

test('the sandbox’s game has a Home button', async ({ page, sandbox, hosts }) => {
  const site = siteHelpers(page, sandbox, hosts)
  await site.open('volt', '/m/sport-games/', { as: 'member' })
  await page.locator('a[data-game]').first().click()
  await gameIn(page).getByRole('link', { name: 'Home' }).click()
  await expectList(page)
})

test('a game with no page of the site behind it is left for home', async ({ page, site, host }) => {
  await site.open('volt', '/m/sport-games/', { as: 'member' })
  const address = await page.locator('a[data-game]').first().getAttribute('href')
  await page.goto(host.origin + address)
  await wander(gameIn(page))
  await exit(page).click()
  await expect(page).toHaveURL(/home\/$/)
  await back(page)
  await expectList(page)

  // A browser keeps 50 entries, so these push the list out.
  await site.settle()
  const game = await play(page)
  await game.locator('h1').evaluate(async () => {
    for (let count = 0; count < 60; count++) history.pushState(count, '')
  })
  await page.waitForFunction(() => history.length === 50)
  await exit(page).click()
  await expect(page.locator('iframe')).toHaveCount(0)
  await expect(page).toHaveURL(/(home|sport-games)\/$/)
  await expect(page.locator('a[data-game]:visible').first()).toBeVisible()
  expect(host.launches).toBe(2)
})

test('a sheet over a game closes, although the game has moved under it', async ({ page, site }) => {
  await site.open('volt', '/m/sport-games/', { as: 'member' })
  const game = await play(page)
  await page.evaluate(() => {
    const opener = document.body.appendChild(document.createElement('button'))
    opener.dataset.overlay = 'support'
    opener.click()
  })
  await expect(page.getByRole('dialog')).toBeVisible()
  const length = await page.evaluate(() => history.length)
  await game.locator('h1').evaluate(() => history.pushState(2, ''))
  await page.waitForFunction((before) => history.length > before, length)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(game.getByRole('heading')).toHaveText('/game-on-on')
  await exit(page).click()
  await expectList(page)
})

test('the site in a frame within the game’s leaves the game too', async ({ page, site, host }) => {
  host.ancestors = '*'
  await site.open('volt', '/m/sport-games/', { as: 'member' })
  await press((await play(page)).frameLocator('iframe'), 'Home')
  await expectList(page)
})

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' })

  test('Home leaves the game on a host that forbids all framing', async ({ page, site, host }) => {
    host.ancestors = "'none'"
    await site.open('volt', '/m/sport-games/', { as: 'member' })
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    await press(await play(page), 'Home')
    await expectList(page)
  })
})
