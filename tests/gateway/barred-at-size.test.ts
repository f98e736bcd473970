import { describe, expect, test } from 'vitest'
import { withoutBarred } from '#gateway/barred.ts'
import { listCategory } from '#gateway/categories.ts'
import { getFeed } from '#gateway/feed.ts'
import { listGames, listHotGames, listProviders, listWinners } from '#gateway/games.ts'
import { launchGame } from '#gateway/launch.ts'
import { big } from '#tests/big-catalogue.ts'
import { openSite } from '#tests/core/harness.ts'
import { live, resolved } from '#tests/generator/config/folder.ts'
import { openHarness } from '#tests/sandbox/harness.ts'

const { bingo, slots, fights, others, catalogue } = big
const refusal = { code: 'game.not.found' }
const namesOf = (games) => games.map(({ name }) => name)

/** `spoil` is a JSON replacer for the platform's answers, which bars nothing. `cap` cuts its pages. */
async function open(settings, spoil, cap = 200) {
  const { public: brand } = await resolved({ 'acme.json': { ...live, ...settings } })
  const harness = openHarness({ catalogue })
  async function fetch(url, init) {
    const capped = String(url).replace(/(?<=pageSize=)\d+/, (size) => Math.min(size, cap))
    const answer = await harness.fetch(capped, init)
    return new Response(JSON.stringify(await answer.json(), spoil), { status: answer.status })
  }
  const site = withoutBarred(await harness.signIn('member1', { fetch }), brand)
  /** The calls that a launch makes, and `refused` in place of a launch that is. */
  async function launch(game) {
    harness.calls.length = 0
    await launchGame(site, game).catch((error) => {
      expect(error).toMatchObject(refusal)
      harness.calls.push('refused')
    })
    return harness.calls.join(' ')
  }
  return { ...harness, harness, brand, site, launch }
}

const noBingo = { rules: { barredCategories: ['BINGO'] } }
const replacing = (fields) => (key, value) => (key in fields ? fields[key] : value)
const without = (field) => replacing({ [field]: undefined })

describe('with bingo barred among 15,000 games', () => {
  test('one call tells the last bingo game from the last slot', async () => {
    const { launch } = await open(noBingo)
    expect(await launch(bingo.at(-1))).toBe('gameList refused')
    expect(await launch(slots.at(-1))).toBe('gameList launchGame')
  })

  test('a game that a list has just shown needs none, whatever it is called', async () => {
    const { site, launch } = await open(noBingo)
    const game = (await listHotGames(site)).at(-1)
    expect(await launch({ ...game, name: 'In another language' })).toBe('launchGame')
  })

  test('two calls do where entries carry no classification', async () => {
    const { launch } = await open(noBingo, without('classification'))
    expect(await launch(bingo.at(-1))).toBe('gameList gameList refused')
    expect(await launch(slots.at(-1))).toBe('gameList gameList launchGame')
  })

  test.each([
    { name: undefined, provider: '' },
    { name: 'Reels 1' },
    { provider: 'BOOK' },
    { name: 'Baccarat', provider: 'TABLES', type: 'LIVE' },
    { name: 'Draw', type: 'LOTT' },
  ])('an address that says %j of one is refused too', async (claims) => {
    const { launch } = await open(noBingo)
    expect(await launch({ ...bingo.at(-1), ...claims })).toMatch(/^gameList \w+List refused$/)
  })

  test('nothing launches while the list cannot be read', async () => {
    const { site, calls, setFaults } = await open(noBingo)
    await setFaults({ failures: [{ kind: 'error', path: '/wps/relay' }] })
    await expect(launchGame(site, slots[0])).rejects.toMatchObject({ kind: 'server' })
    expect(calls).not.toContain('launchGame')
  })

  test('no count includes them, and a count that cannot is kept', async () => {
    const { site } = await open(noBingo)
    const total = async (query) =>
      (await listGames(site, { page: 1, pageSize: 15, ...query })).total
    expect(await total({})).toBeUndefined()
    expect(await total({ type: 'RNG', page: 500 })).toBeUndefined()
    expect(await total({ name: '2499' })).toBe(slots.filter(({ name }) => /2499/.test(name)).length)
    const counts = (await listProviders(site)).filter(({ type }) => type === 'RNG')
    for (const { code, gameCount } of counts) {
      const own = catalogue.games.filter(({ provider }) => provider === code)
      expect(gameCount, code).toBe(own.some((it) => bingo.includes(it)) ? undefined : own.length)
    }
  })

  test('a list reads on past them, and then page by page with no gap', async () => {
    const { brand, harness } = await open(noBingo)
    await openSite({ settings: { rules: brand.rules }, harness })
    const list = (await import('#parts/games/lobby.ts')).gameList({ category: 'RNG' })
    await list.ensure()
    const first = list.$state.get().data
    await list.ensure(first.page + 1)
    const { items, total } = list.$state.get().data
    expect(first.items.length).toBeGreaterThan(0)
    expect(namesOf(items)).toEqual(namesOf(slots.slice(0, first.items.length + 15)))
    expect(total).toBeUndefined()
  })

  test.each([
    ['sends no counts', replacing({ totalCount: undefined, totalPages: undefined })],
    ['cuts its pages at 50', undefined, 50],
  ])('no slot after them is lost where the platform %s', async (_, spoil, cap) => {
    const { site, brand } = await open(noBingo, spoil, cap)
    const found = []
    let list = { page: 160, pages: Infinity }
    while (found.length < 150 && list.page < list.pages) {
      list = await listCategory(site, brand, 'RNG', { page: list.page + 1, pageSize: 15 })
      found.push(...list.items)
    }
    expect(namesOf(found.slice(0, 150))).toEqual(namesOf(slots.slice(0, 150)))
  })

  test.each(['bg', 'JP|BG', 'Bingo'])('a classification written %s is bingo', async (written) => {
    const { site, launch } = await open(noBingo, (key, value) =>
      key === 'classification' && value === 'BG' ? written : value,
    )
    expect((await listGames(site, { type: 'RNG', page: 1, pageSize: 15 })).items).toEqual([])
    expect(await launch(bingo[0])).toBe('gameList refused')
  })
})

describe('a live brand’s cockfights', () => {
  const stated = { vendors: { cockfight: ['PITS'] } }

  test.each([
    ['a silent file', {}, ['Night Pit']],
    ['an empty list', { vendors: { cockfight: [] } }, ['Night Pit']],
    ['a list of its own', stated, []],
    ['that list in lower case', { vendors: { cockfight: ['pits'] } }, []],
  ])('are known by provider and name, with %s', async (_, settings, unknown) => {
    const { site, brand, launch } = await open(settings)
    const shown = [...unknown, ...namesOf(others)]
    expect(namesOf(await listHotGames(site))).toEqual(shown)
    const sports = await listCategory(site, brand, 'SPORTS', { page: 1, pageSize: 15 })
    expect([namesOf(sports.items), sports.total]).toEqual([
      [...unknown, 'Football'],
      unknown.length + 1,
    ])
    expect(JSON.stringify(await listProviders(site))).not.toMatch(/SV388|Sabong/)
    for (const game of [...fights, ...others]) {
      expect(await launch(game), game.name).toMatch(
        shown.includes(game.name) ? /launchGame$/ : /refused$/,
      )
    }
  })

  test('are left off a board that names no game’s type', async () => {
    const list = [...fights, others[0]].map(({ id, name, provider }) => ({
      ...{ nodeId: id, gameName: name, vassalage: provider },
      ...{ gameType: 'WINNER', winAmount: 5, displayName: provider === 'ISI' ? 'Sabong' : '' },
    }))
    const { site } = await open(stated, replacing({ list }))
    expect((await listWinners(site)).winners.map(({ game }) => game.name)).toEqual(['Football'])
  })

  test('do not launch as live games of a provider known only by its name', async () => {
    const { launch } = await open(stated, replacing({ gameType: 'LIVE' }))
    expect(await launch({ ...fights[1], type: 'LIVE' })).toBe('gameList refused')
  })

  test('take their offers with them, and leave those that only look alike', async () => {
    const barred = ['AWC_SV388 rebate', 'Đá Gà'.normalize('NFD'), 'ＳＶ３８８', 'Digmaan']
    const innocent = ['Welcome to DS888', 'GA288 cashback', 'Digmaan ng mga slot']
    const promotion = [...barred, ...innocent].map((title, id) => ({ id, title }))
    const { site } = await open(stated, replacing({ promotion }))
    expect((await getFeed(site)).promotions.map(({ title }) => title)).toEqual(innocent)
  })

  test('cost a slot no call and no count', async () => {
    const { site, launch } = await open(stated)
    expect(await launch(slots[0])).toBe('launchGame')
    expect((await listGames(site, { type: 'RNG', page: 1, pageSize: 15 })).total).toBe(14_994)
    expect((await listGames(site, { page: 1, pageSize: 15 })).total).toBeUndefined()
  })
})
