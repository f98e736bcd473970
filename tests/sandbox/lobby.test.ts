import { expect, test } from 'vitest'
import { categoryNames, defaultVendors } from '#contract/categories.ts'
import { listCategory } from '#gateway/categories.ts'
import { getFeed } from '#gateway/feed.ts'
import { listGames, listHotGames, listProviders, listWinners } from '#gateway/games.ts'
import { getMember } from '#gateway/session.ts'
import { sandboxFeed } from '#sandbox/content/feed.ts'
import { search } from '#sandbox/lobby/search.ts'
import { post } from '#sandbox/state/ledger.ts'
import { openHarness } from './harness.ts'

const brand = { vendors: defaultVendors }
const all = { page: 1, pageSize: 200 }
const ids = (games) => games.map(({ id }) => id)

test('paging gives each game once, and seeds no account', async () => {
  const { gateway, state } = openHarness()
  const { pages, total } = await listGames(gateway(), all)
  const found = []
  for (let page = 1; page <= pages + 1; page++) {
    found.push(...(await listGames(gateway(), { ...all, page })).items)
  }
  expect(ids(found)).toEqual(ids(state.catalogue.games))
  expect(total).toBe(found.length)
  expect(state.db.all('SELECT * FROM members')).toEqual([])
})

test.each([
  ['vassalage=JL,PG', (game) => ['JL', 'PG'].includes(game.provider)],
  ['gameType=ELOTTO', (game) => game.type === 'ELOTT'],
  ['gameClassify=JP', (game) => game.classifications.includes('JP')],
  ['isNew=1&gameClassify=', (game) => game.isNew],
  ['minBet=5', (game) => game.minBet >= 5],
  ['minLine=25', (game) => game.lines >= 25],
])('the game list filters by %s', async (filter, passes) => {
  const { request, state } = openHarness()
  const path = `/wps/relay/GCSGAME_gameList?merchant=a&platform=html5&pageNo=1&pageSize=1&${filter}`
  const { value } = await (await request(path, { headers: { Merchant: 'a' } })).json()
  expect(value.totalCount).toBe(state.catalogue.games.filter(passes).length)
  expect(value.totalCount).toBeGreaterThan(0)
  expect(value.totalCount).toBeLessThan(state.catalogue.games.length)
})

test('every category has games, and only SPORTS asks for the providers', async () => {
  const { gateway, calls } = openHarness()
  for (const category of categoryNames) {
    calls.length = 0
    expect((await listCategory(gateway(), brand, category, all)).total, category).toBeGreaterThan(0)
    expect(calls.includes('vendorGameTypes'), category).toBe(category === 'SPORTS')
  }
})

test('the three sports categories share out the sports games', async () => {
  const { gateway, state } = openHarness()
  const lists = await Promise.all(
    ['SPORTS', 'ESPORTS', 'COCKFIGHT'].map((name) => listCategory(gateway(), brand, name, all)),
  )
  expect(ids(lists.flatMap(({ items }) => items)).sort()).toEqual(
    ids(state.catalogue.games.filter(({ type }) => type === 'SPORTS')).sort(),
  )
})

test.each([
  ['JL', brand, 'PG'],
  ['SPORTS', brand, defaultVendors.esports[0]],
  ['INHOUSE', { vendors: { ...defaultVendors, inHouse: [] } }, undefined],
])('%s never widens beyond its providers', async (category, brand, provider) => {
  const page = await listCategory(openHarness().gateway(), brand, category, { ...all, provider })
  expect(page).toEqual({ items: [], page: 1, pages: 0, total: 0 })
})

test('the hot list is paged and searched in the client', async () => {
  const gateway = openHarness().gateway()
  const hot = await listHotGames(gateway)
  const page = await listCategory(gateway, brand, 'HOT', { page: 2, pageSize: 5 })
  expect(page).toEqual({
    items: hot.slice(5, 10),
    page: 2,
    pages: Math.ceil(hot.length / 5),
    total: hot.length,
  })
  const name = hot[3].name.toUpperCase()
  expect((await listCategory(gateway, brand, 'HOT', { ...all, name })).items).toEqual([hot[3]])
})

test('providers count their games by type', async () => {
  const { gateway, state } = openHarness()
  const providers = await listProviders(gateway())
  const count = providers.reduce((sum, { gameCount }) => sum + gameCount, 0)
  expect(count).toBe(state.catalogue.games.length)
  expect(providers.some(({ classifications }) => classifications.includes('JP'))).toBe(true)
})

test('the feed crosses the wire unchanged, whatever the date', async () => {
  const { gateway, state, clock } = openHarness()
  const expected = sandboxFeed(state.merchant('acme'), 'vi')
  for (clock.time of [0, Date.UTC(2100, 0)]) {
    expect(await getFeed(gateway({ language: 'vi' }))).toEqual(expected)
  }
})

test('a played win leads its own merchant’s winner board, without a name', async () => {
  const { gateway, signIn, state } = openHarness()
  const other = await listWinners(gateway({ merchantCode: 'other' }))
  const game = state.catalogue.games[7].id
  const member = Number((await getMember(await signIn())).id)
  post(state, { member, amount: 1234, kind: 'win', reference: 'round', game })
  const board = await listWinners(gateway())
  expect(board.simulated).toBe(true)
  expect(board.winners).toHaveLength(20)
  expect(board.winners[0]).toMatchObject({ amount: 1234, game: { id: game } })
  expect(JSON.stringify(board)).not.toContain('***')
  expect(await listWinners(gateway({ merchantCode: 'other' }))).toEqual(other)
})

const names = [
  'Dragon’s Gate',
  'Đá Gà Vàng',
  'Işık',
  'Gold Rush',
  'Cold Snap',
  'ข้าว',
  'ガチ',
  'कुल',
  '$$$',
]

test.each([
  ['DRAGONS gate', ['Dragon’s Gate']],
  ['gate dragon', ['Dragon’s Gate']],
  ['da ga vang', ['Đá Gà Vàng']],
  ['isik', ['Işık']],
  ['gold', ['Gold Rush']],
  ['dargon', ['Dragon’s Gate']],
  ['drgon', ['Dragon’s Gate']],
  ['draggon', ['Dragon’s Gate']],
  ['dragen', ['Dragon’s Gate']],
  ['drxgxn', []],
  ['ขาว', []],
  ['カチ', []],
  ['कल', []],
  ['.*', []],
  ['$$', ['$$$']],
])('searching for %s finds %j', (text, expected) => {
  const found = search({ games: names.map((name) => ({ name })) }, text, (games) => games)
  expect(found.map(({ name }) => name)).toEqual(expected)
})

test('search reaches the game list', async () => {
  const { gateway, state } = openHarness()
  const { id, name } = state.catalogue.games.at(-1)
  const { items } = await listGames(gateway(), { ...all, name: ` ${name.toUpperCase()}q ` })
  expect(ids(items)).toContain(id)
  expect(items.length).toBeLessThan(5)
})
