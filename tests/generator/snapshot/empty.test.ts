import { expect, test } from 'vitest'
import { categoryNames } from '#contract/categories.ts'
import { plannedPages } from '#generator/build/plan.ts'
import { crawlerFiles } from '#generator/seo/crawler-files.ts'
import { liveSnapshot } from '#generator/snapshot/live.ts'
import { seedCatalogue } from '#sandbox/catalogue/seed.ts'
import { folderOf, live, resolved } from '#tests/generator/config/folder.ts'
import { listen, openHarness } from '#tests/sandbox/harness.ts'

const whole = seedCatalogue()
const gone = ({ provider, type }) => ['JL', 'RTG'].includes(provider) || type.endsWith('LOTT')
const catalogue = { ...whole, games: whole.games.filter((game) => !gone(game)) }
const vendors = { inHouse: ['HOUSE'], esports: ['CLUTCH', 'RESPAWN'] }
const usual = ['LOTT', 'ELOTT', 'JL', 'RTG']

/** Builds twice, the second time from the cache. `answers` has a status or an edit by part of an address. */
async function build(answers = {}, settings = {}) {
  const { sandbox } = openHarness({ catalogue })
  const origin = await listen(async (request) => {
    const [, answer] = Object.entries(answers).find(([it]) => request.url.match(it)) ?? []
    if (typeof answer === 'number') return new Response('No', { status: answer })
    const { value } = await (await sandbox.fetch(request)).json()
    return Response.json({ success: true, value: answer ? answer(value) : value })
  })
  const file = { ...live, vendors, gateway: { url: `${origin}/wps` }, ...settings }
  const brand = await resolved({ 'acme.json': file })
  const warnings = []
  const options = { data: folderOf({}), warn: (it) => warnings.push(it), now: () => 0 }
  const snapshot = await liveSnapshot(brand, 'en', options)
  expect(await liveSnapshot(brand, 'en', options)).toEqual(snapshot)
  return { ...snapshot, brand, snapshot, warnings }
}

const providersIn = ({ items }) => [...new Set(items.map(({ provider }) => provider))]

test('a category with no games is marked, and left out of the sitemap', async () => {
  const { empty, brand, snapshot } = await build()
  expect(empty).toEqual(usual)
  const pages = plannedPages(brand).filter(({ language }) => language === 'en')
  const [[, sitemap]] = crawlerFiles(brand, pages, [
    { content: {}, site: { language: 'en' }, snapshot },
  ])
  expect(sitemap).toContain('/slot-games/')
  expect(sitemap).not.toMatch(/jili|rtg|lott/)
})

test('no failure and no missing field empties a category', async () => {
  const failing = await build({ '/wps/': 502 }, { vendors: {} })
  expect(failing.empty).toEqual([])
  const vague = await build({ 'vassalage=JL': () => ({}), 'lottery/list': 500, hotGamesV2: 500 })
  expect(vague.empty).toEqual(['RTG'])
})

test('lotteries that are not in the game list keep their category', async () => {
  const list = [{ lotteryCode: 'a', nodeId: 1, gameName: 'Daily' }]
  expect((await build({ 'lottery/list': () => ({ list }) })).empty).toEqual(usual.slice(1))
  expect((await build({ 'lottery/list': 404 })).empty).toEqual(usual)
})

test('a platform with no providers, hot games or feed builds without a warning', async () => {
  const built = await build({ 'vendorGameTypes|[hH]otGames|Announcements|gameMenus': 404 })
  expect(built).toMatchObject({ warnings: [], providers: [], 'banners:m_home': [] })
  expect(built.empty).toEqual(['HOT', ...usual])
  expect(built['list:SPORTS'].items).not.toEqual([])
  expect(providersIn(built['list:SPORTS'])).not.toContain('CLUTCH')
  expect(providersIn(built['list:ESPORTS']).sort()).toEqual(vendors.esports)
})

test.each([
  ['is absent', { hotGamesV2: 404 }, false],
  ['gives none', { hotGamesV2: () => ({ list: [] }) }, false],
  ['gives none, and theirs fails', { hotGamesV2: () => ({ list: [] }), merchantHot: 500 }, true],
])('the merchant’s hot games stand in where the usual call %s', async (_, answers, isEmpty) => {
  const built = await build(answers)
  expect([built.empty.includes('HOT'), built.warnings]).toEqual([isEmpty, []])
  expect(built['list:HOT'].items.length > 0).toBe(!isEmpty)
})

test('providers with two fields hide nothing more', async () => {
  const bare = ({ content }) => ({
    content: content.map((it) => ({ accountTypeName: it.vassalage, gameCategory: it.gameType })),
  })
  const built = await build({ vendorGameTypes: bare })
  expect(built.empty).toEqual(usual)
  const lists = categoryNames.filter((name) => built[`list:${name}`]?.items.length)
  expect(lists).toEqual(expect.arrayContaining(['SPORTS', 'JACKPOT', 'BINGO', 'PG']))
})

test('a provider’s gameCategory does the work of the brand’s lists', async () => {
  const marks = { CLUTCH: 'ESPORTS', HOUSE: 'INHOUSE' }
  const marked = ({ content }) => ({
    content: content.map((it) => ({ ...it, gameCategory: marks[it.vassalage] ?? it.gameType })),
  })
  expect((await build({}, { vendors: {} })).empty).toEqual(
    expect.arrayContaining(['ESPORTS', 'INHOUSE']),
  )
  const built = await build({ vendorGameTypes: marked }, { vendors: {} })
  expect(providersIn(built['list:ESPORTS'])).toEqual(['CLUTCH'])
  expect(providersIn(built['list:INHOUSE'])).toEqual(['HOUSE'])
  expect(providersIn(built['list:SPORTS'])).not.toContain('CLUTCH')
})
