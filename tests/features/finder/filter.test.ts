import { expect, onTestFinished, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

test('an address is read as a filter', async () => {
  await openSite()
  const { filterOf } = await import('#parts/games/filter.ts')
  const read = (query, category) =>
    filterOf(Object.fromEntries(new URLSearchParams(query)), category)
  expect(read('')).toEqual({ view: 'all' })
  expect(read('gameType=elotto')).toEqual({ view: 'all', category: 'ELOTT' })
  expect(read('gameType=FISH', 'RNG').category).toBe('RNG')
  expect(read('dataType=new&gameClassify=FAV')).toEqual({ view: 'favourites' })
  expect(read('dataType=recent&gameClassify=HOT&minBet=2')).toEqual({ view: 'hot' })
  expect(read('gameClassify=NEW')).toEqual({ view: 'all', classification: 'new' })
  expect(read('gameClassify=JP', 'BINGO')).toEqual({ view: 'all', category: 'BINGO' })
  expect(read('minBet=0.5&minLine=9.9')).toEqual({ view: 'all', minBet: 0.5, minLine: 9 })
  expect(read('gameType=x&dataType=x&minBet=-1&minLine=1e99&gameName=+')).toEqual({ view: 'all' })
})

test('a change starts again at page 1, and a guest logs in for their own lists', async () => {
  const { address } = await openSite({ route: 'slots', query: '?gameClassify=HOT&pages=3' })
  const { changeFilter, changeView } = await import('#parts/games/filter.ts')
  await changeFilter({ vassalage: 'PG' })
  expect(address()).toBe('/m/slot-games/?gameClassify=HOT&vassalage=PG')
  await changeView('all')
  expect(address()).toBe('/m/slot-games/?vassalage=PG')
  await changeView('recent')
  const next = encodeURIComponent('/m/slot-games/?vassalage=PG&dataType=recent')
  await vi.waitFor(() => expect(address()).toBe(`/m/login/?next=${next}`))
})

test('each list has its page size, and hot views share one call', async () => {
  const { calls } = await openSite()
  const { listOf } = await import('#parts/games/filter.ts')
  const { searchFilter } = await import('#features/finder/search.ts')
  async function count(filter, pages) {
    await listOf(filter).ensure(pages)
    return listOf(filter).$state.get().data.items.length
  }
  expect(await count({ category: 'RNG' })).toBe(15)
  expect(await count({ category: 'RNG', size: 'lobby' })).toBe(16)
  expect(await count({ category: 'RNG', size: 'home' })).toBe(20)
  expect(await count(searchFilter('dragon'))).toBe(9)
  expect(await count(searchFilter(''))).toBe(12)
  expect(await count({ category: 'HOT' }, 2)).toBe(30)
  expect(calls.filter((call) => call === 'hotGames')).toHaveLength(1)
})

test('providers and classifications follow the category', async () => {
  const { gateway, brand } = await openSite()
  const { listProviders } = await import('#gateway/games.ts')
  const { hasProviderChoice, providersOf } = await import('#parts/games/providers.ts')
  const { classificationsOf } = await import('#features/finder/classifications.ts')
  const all = await listProviders(gateway())
  const codes = (category, sorting) => providersOf(category, all, sorting).map(({ code }) => code)
  const keys = (filter) => classificationsOf(filter, all).map(({ value }) => value)
  expect(codes('ESPORTS').sort()).toEqual(brand.vendors.esports)
  expect(codes('SPORTS')).not.toContain(brand.vendors.esports[0])
  expect(codes('RNG', { RNG: ['RTG', 'PG'] }).slice(0, 3)).toEqual(['RTG', 'PG', 'JL'])
  const fixed = ['BINGO', 'JL', 'INHOUSE', 'RTG', 'JACKPOT', 'NEW']
  expect([...fixed, 'RNG'].filter(hasProviderChoice)).toEqual(['RNG'])
  expect(keys({ category: 'FISH' })).toEqual(['new', 'Boss', 'Multiplayer'])
  expect(keys({ category: 'RNG', provider: 'HOUSE' })).toEqual(['new', 'Instant'])
})

test('search asks 500 ms after the last key, and at once on Enter or when emptied', async () => {
  await openSite()
  const { createSearchBox } = await import('#parts/games/search-box.ts')
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const asked = []
  const box = createSearchBox((name) => asked.push(name))
  for (const text of ['d', 'dr ']) {
    box.type(text)
    vi.advanceTimersByTime(499)
  }
  expect(asked).toEqual([])
  vi.advanceTimersByTime(1)
  box.type('dra')
  box.submit()
  box.type(' ')
  expect(asked).toEqual(['dr', 'dra', ''])
  expect(vi.getTimerCount()).toBe(0)
})
