import { listen } from '#cli/server/listen.ts'
import { provider } from '#tests/e2e/harness/provider.ts'
import { test as base, expect } from './fixtures.ts'

/** The games are a provider's, on another site. */
const test = base.extend({
  launches: [
    async ({ front }, use) => {
      const { port, close } = await listen(provider)
      const launches = []
      front.rewrite = (text, url) => {
        if (!url.includes('/launchGame')) return text.replace('frame-src', '$& http://localhost:*')
        launches.push(url)
        const lobby = new URL(url, front.origin).searchParams.get('backUrl')
        const gameUrl = `http://localhost:${port}/launch?${new URLSearchParams({ lobby })}`
        return JSON.stringify({ success: true, value: { gameUrl } })
      }
      await use(launches)
      await close()
    },
    { auto: true },
  ],
})

const inGame = (tab, steps) => tab.inFrame('[data-testid=game-frame]', steps)

/** Two page loads and two `pushState`s, and a page load in the game's own frame. */
const wander = (tab) =>
  inGame(tab, async () => {
    for (const page of ['/game-on', '/game-on-on']) {
      await tab.press('Next')
      await tab.expectText('h1').toBe(page)
      await tab.press('Push')
    }
    await tab.inFrame('iframe', async () => {
      await tab.press('Next')
      await tab.expectText('h1').toBe('/inner-on')
    })
  })

const ways = {
  Exit: (tab) => tab.press('Leave the game'),
  'the game’s Home': (tab) => inGame(tab, () => tab.press('Home')),
  'the game’s message': (tab) => inGame(tab, () => tab.press('Tell')),
  async 'Exit after a reload'(tab, launches) {
    await tab.reload()
    await wander(tab)
    launches.pop()
    await tab.press('Leave the game')
  },
  async 'Back from the cashier'(tab) {
    await inGame(tab, () => tab.press('Cashier'))
    await tab.expectText('h1').toBe('Deposit')
    await tab.back()
  },
  async 'the arrow on safer play'(tab) {
    await tab.press('Play responsibly')
    await tab.tap('#back')
  },
  async 'Back from the whole tab'(tab, launches) {
    await tab.press('Open directly')
    await tab.expectText('h1').toBe('/game')
    launches.pop()
    await tab.back()
  },
  async 'Back from the game’s Home in the top window'(tab) {
    await inGame(tab, () => tab.press('Top'))
    await tab.expectAddress().toBe('/m/sport-games/')
    await tab.settle()
    await tab.back()
  },
}

async function openList(tab, site) {
  await site.open('/m/help/', { as: 'member' })
  await tab.tap('[data-overlay=menu]')
  await tab.press('Sports', 'dialog')
  await tab.expectText('h1').toBe('Sports')
  await tab.settle()
}

test('every way out of a game leads to the list, and Back to the page before it', async ({
  tab,
  site,
  launches,
}) => {
  await openList(tab, site)
  const entry = () => history.state?.lobbykit?.id
  const list = await tab.run(entry)
  // Each game but the first starts with the entries of the one before still ahead of it.
  for (const [name, leave] of Object.entries(ways)) {
    await test.step(name, async () => {
      launches.length = 0
      await tab.tap('main a[data-game]')
      await wander(tab)
      await leave(tab, launches)
      await tab.expect(entry).toBe(list)
      await tab.expectText('h1').toBe('Sports')
      await tab.settle()
      await tab.expectCount('iframe').toBe(0)
      expect(launches).toHaveLength(1)
    })
  }
  await tab.back()
  await tab.expectAddress().toBe('/m/help/')
})

test('Back leaves a game that has not moved, and Forward does not start it again', async ({
  tab,
  site,
  launches,
}) => {
  await openList(tab, site)
  await tab.tap('main a[data-game]')
  await inGame(tab, () => tab.find('h1'))
  await tab.back()
  await tab.expectText('h1').toBe('Sports')
  await tab.run(() => {
    window.moves = []
    addEventListener('popstate', () => window.moves.push(location.pathname))
  })
  await tab.driver.navigate().forward()
  await tab.expect(() => window.moves).toHaveLength(2)
  await tab.settle()
  await tab.expectAddress().toBe('/m/sport-games/')
  expect(launches).toHaveLength(1)
  await tab.back()
  await tab.expectAddress().toBe('/m/help/')
})

test('a game with no page of the site behind it is left for home', async ({ tab, site }) => {
  await openList(tab, site)
  await site.load(
    await tab.run(() => document.querySelector('main a[data-game]').getAttribute('href')),
  )
  await wander(tab)
  await tab.press('Leave the game')
  await tab.expectAddress().toBe('/m/home/')
  await tab.settle()
  await tab.back()
  await tab.expectAddress().toBe('/m/sport-games/')
})

test('a sheet over a game closes, and the game stays', async ({ tab, site, launches }) => {
  await openList(tab, site)
  await tab.tap('main a[data-game]')
  await wander(tab)
  for (const close of [tab.back, () => tab.press('Close', 'dialog')]) {
    await tab.openSheet('support')
    await close()
    await tab.expectCount('dialog').toBe(0)
    await inGame(tab, () => tab.expectText('h1').toBe('/game-on-on'))
  }
  await tab.press('Leave the game')
  await tab.expectText('h1').toBe('Sports')
  expect(launches).toHaveLength(1)
  await tab.back()
  await tab.expectAddress().toBe('/m/help/')
})

test('a game fills the room under its bar, upright and on its side', async ({ tab, site }) => {
  await openList(tab, site)
  await tab.tap('main a[data-game]')
  await inGame(tab, () => tab.find('h1'))
  const fit = () => {
    const frame = document.querySelector('iframe')
    const { top, bottom, left, right } = frame.getBoundingClientRect()
    const bar = frame.parentElement.firstElementChild.getBoundingClientRect()
    return [
      top >= bar.bottom || left >= bar.right,
      Math.round(bottom) === innerHeight,
      Math.round(right) === innerWidth,
    ]
  }
  await tab.expect(fit).toEqual([true, true, true])
  await tab.resize({ width: 844, height: 390 })
  await tab.expect(fit).toEqual([true, true, true])
})
