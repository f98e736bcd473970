import { declared } from '#integration/features.ts'
import { expect, testWithBrands } from './fixtures.ts'
import { scriptBytes, scriptsOf } from './harness/weight.ts'

const plain = Object.entries(declared.sections).flatMap(([type, { schema }]) =>
  schema && !schema.required ? type : [],
)
const top = { type: 'games', title: 'Top', layout: 'ranked', ids: [10003, 'gone', '10001'] }
const brand = (id, keys) => ({
  name: id,
  merchantCode: `${id}01`,
  languages: ['EN'],
  theme: { primary: '#0a7d5a' },
  ...keys,
})

const test = testWithBrands({
  'acme.json': brand('acme', {
    home: {
      sections: [
        'recent',
        top,
        { type: 'games', provider: 'NOBODY' },
        { type: 'games', category: 'RNG', provider: 'PG', layout: 'grid', limit: 6 },
        { type: 'hot', title: 'Trending' },
        { type: 'rows', categories: ['FISH'] },
      ],
    },
    slots: { listTop: [{ ...top, title: 'Above' }], footerTop: [{ ...top, title: 'Below' }] },
    pages: { join: { title: 'Join', layout: 'landing', sections: [top, 'games', 'register'] } },
  }),
  'every.json': brand('every', {
    home: { layout: 'tabs', sections: [...plain, ...plain] },
    slots: { listTop: [...plain, ...plain] },
    pages: { all: { title: 'All', sections: [...plain, ...plain] } },
  }),
  'few.json': brand('few', { home: { sections: ['tiles'] } }),
})

const sections = (page, type?) =>
  page.locator(type ? `[data-section="${type}"]` : '[data-part="section"]')
const titled = (page, name) =>
  sections(page).filter({ has: page.getByRole('heading', { name, exact: true }) })
const idsIn = (section) =>
  section.locator('[data-game]').evaluateAll((all) => all.map((it) => it.dataset.game))

for (const path of ['/m/home/', '/m/all/', '/m/slot-games/']) {
  test(`every section shows twice at ${path}`, async ({ page, site }) => {
    await site.open('every', path)
    await site.settle({ scroll: true })
    const absent = ['recent', ...(path === '/m/home/' ? ['categories'] : [])]
    for (const type of plain) {
      const count = absent.includes(type) ? 0 : type === 'rows' ? 10 : 2
      await expect.soft(sections(page, type).filter({ visible: true }), type).toHaveCount(count)
    }
    await expect(page.locator('[data-tone="danger"]')).toHaveCount(0)
    const ids = await page.locator('main [id]').evaluateAll((all) => all.map(({ id }) => id))
    expect(ids).toEqual([...new Set(ids)])
  })
}

test('a game tab of home has listTop between the tabs and the games', async ({ page, site }) => {
  await site.open('every', '/m/home/?tab=FISH')
  const slot = await sections(page, 'ticker').filter({ visible: true }).first().boundingBox()
  const list = page.locator('section', { has: page.locator('> h2.visually-hidden') })
  await expect(list.locator('[data-game]').first()).toBeVisible()
  expect((await list.boundingBox()).y).toBeGreaterThan(slot.y)
})

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false })
  test('games are in the HTML, and an empty section leaves no gap', async ({ page, site }) => {
    await page.goto(site.url('acme', '/m/home/'))
    const [ranked, grid] = [0, 2].map((index) => sections(page, 'games').nth(index))
    expect(await idsIn(ranked)).toEqual(['10003', '10001'])
    expect(await idsIn(grid)).toHaveLength(6)
    const [above, below] = [await ranked.boundingBox(), await grid.boundingBox()]
    expect(Math.round(below.y - above.y - above.height)).toBe(12)
    await expect(sections(page, 'recent')).toBeHidden()
    // Those below the first screen are in templates, and take no room without script.
    const waiting = (type) =>
      sections(page, type)
        .locator('template')
        .evaluate(({ content }) => ({
          titles: [...content.querySelectorAll('h2')].map((it) => it.textContent),
          games: content.querySelectorAll('[data-game]').length,
          props: content.querySelector('astro-island').getAttribute('props'),
        }))
    await expect(sections(page, 'hot')).toBeHidden()
    expect((await waiting('rows')).titles).toEqual(['Fishing'])
    const { titles, games, props } = await waiting('hot')
    expect([titles, games]).toEqual([['Trending'], 12])
    expect(Object.keys(JSON.parse(props))).toEqual(['category', 'title'])
  })
})

test('"View all" leads to the same games, and the slots follow page changes', async ({
  page,
  site,
}) => {
  await site.open('acme', '/m/home/')
  await expect(titled(page, 'Below')).toHaveCount(1)
  await expect(titled(page, 'Top').getByRole('link', { name: /^View all/ })).toHaveCount(0)
  const shown = await idsIn(titled(page, 'PG'))
  await page.getByRole('link', { name: 'View all: PG' }).click()
  await expect(titled(page, 'Above')).toBeVisible()
  await expect(titled(page, 'Below')).toHaveCount(0)
  await expect.poll(async () => (await idsIn(page.locator('main'))).slice(2, 8)).toEqual(shown)
  await page.goBack()
  await expect(titled(page, 'Below')).toHaveCount(1)
  await expect(titled(page, 'Above')).toHaveCount(0)
})

test('a named game can be hearted and played, and is then a recent one', async ({ page, site }) => {
  await site.open('acme', '/m/home/', { as: 'member' })
  await expect(sections(page, 'recent')).toBeHidden()
  const heart = (title) => titled(page, title).getByRole('button').first()
  await heart('Top').click()
  await expect(heart('Below')).toHaveAttribute('aria-pressed', 'true')
  const recorded = page.waitForResponse(/addRecentGame/)
  await titled(page, 'Top').locator('[data-game="10001"]').click()
  await recorded
  await page.goBack()
  await expect.poll(() => idsIn(sections(page, 'recent'))).toEqual(['10001'])
})

test('recent games hold their room, unless there were none last time', async ({ page, site }) => {
  async function shiftOnLoading() {
    const { promise: released, resolve: release } = Promise.withResolvers()
    await page.route(/recentGames/, (route) => released.then(() => route.continue()), { times: 1 })
    await page.goto(site.url('acme', '/m/home/'))
    const before = (await titled(page, 'Top').boundingBox()).y
    release()
    await site.settle()
    return (await titled(page, 'Top').boundingBox()).y - before
  }
  await site.open('acme', '/m/home/', { as: 'member' })
  expect(await shiftOnLoading()).toBe(0)
  const recorded = page.waitForResponse(/addRecentGame/)
  await titled(page, 'Top').locator('[data-game="10001"]').click()
  await recorded
  await site.settle()
  expect(await shiftOnLoading()).toBe(0)
  await expect(sections(page, 'recent').locator('[data-game]')).toBeVisible()
})

test('a page loads no script of a section that it does not list', async ({ page, site }) => {
  /** A message or field that only that section's view names. */
  const marks = {
    ticker: 'notices.none',
    banners: 'lobby.banners',
    winners: 'lobby.winners',
    providers: 'lobby.providers',
    news: 'help.news',
    hot: 'lobby.hotGames',
    games: '`ranked`',
    recent: 'noRecent',
  }
  async function loaded(id, path) {
    const { responses } = await scriptsOf({ page, site }, id, path)
    const own = responses.filter((it) => !it.url().includes('/site.'))
    const code = (await Promise.all(own.map((it) => it.text()))).join()
    return Object.keys(marks).filter((type) => code.includes(marks[type]))
  }
  expect(await loaded('every', '/m/all/')).toEqual(Object.keys(marks))
  expect(await loaded('few', '/m/home/')).toEqual([])
  expect(await loaded('acme', '/m/join/')).toEqual(['games'])
})

test('a landing page with games and the form is within the script budget', async ({
  page,
  site,
}) => {
  const total = await scriptBytes({ page, site }, 'acme', '/m/join/')
  test.info().annotations.push({ type: 'Script', description: String(total) })
  expect(total).toBeLessThanOrEqual(125_000)
})
