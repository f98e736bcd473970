import { expect, test } from 'vitest'
import { defaultVendors } from '#contract/categories.ts'
import { tools } from '#contract/market.ts'
import { listGames } from '#gateway/games.ts'
import { launchGame } from '#gateway/launch.ts'
import { plannedPages } from '#generator/build/plan.ts'
import { demoSnapshot } from '#generator/snapshot/take.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { openSite } from '#tests/core/harness.ts'
import { live, minimal, reportOn, resolved } from '#tests/generator/config/folder.ts'
import { openHarness } from '#tests/sandbox/harness.ts'

const brandWith = (rules) => resolved({ 'acme.json': { ...minimal, rules } })
const rules = { barredCategories: ['BINGO', 'FISH'] }

test('pages and snapshot lack a barred category, whatever the gateway sends', async () => {
  const { sandbox } = openHarness()
  const [open, strict] = [await brandWith({}), await brandWith(rules)]
  const built = async (brand) =>
    JSON.stringify([plannedPages(brand), await demoSnapshot(brand, 'en', sandbox.fetch)])
  const [before, after] = [await built(open), await built(strict)]
  for (const mark of ['/m/bingo/', 'Bingo ', '"BG"', '"FISH"', 'fish-games']) {
    expect(before).toContain(mark)
    expect(after).not.toContain(mark)
  }
  expect(after).toContain('"banners:m_fish":[]')
})

test('the sandbox neither lists nor launches a barred game, for that merchant alone', async () => {
  const { state, signIn } = openHarness({ merchants: merchantsOf([await brandWith(rules)]) })
  const [strict, other] = [await signIn('member1', { merchantCode: 'acme01' }), await signIn()]
  const query = { classification: 'BG', page: 1, pageSize: 5 }
  expect((await listGames(strict, query)).total).toBe(0)
  expect((await listGames(other, query)).total).toBeGreaterThan(0)
  const game = state.catalogue.games.find(({ type }) => type === 'FISH')
  await expect(launchGame(strict, game)).rejects.toMatchObject({ code: 'game.not.found' })
})

test('the site’s own connection bars them, whatever the gateway sends', async () => {
  const settings = { rules: (await brandWith(rules)).public.rules }
  await openSite({ settings, harness: openHarness() })
  const { gateway } = await import('#core/connection.ts')
  expect((await listGames(gateway(), { type: 'FISH', page: 1, pageSize: 5 })).items).toEqual([])

  // The gateway counts them, so only a list that is whole can be counted truly.
  const list = (await import('#parts/games/lobby.ts')).gameList({ name: 'go' })
  await list.ensure(100)
  const { items, total, pages } = list.$state.get().data
  const sent = await listGames(openHarness().gateway(), { name: 'go', page: 1, pageSize: 200 })
  expect(pages).toBeGreaterThan(1)
  expect(total).toBeLessThan(sent.total)
  expect(total).toBe(items.length)
})

test('a live brand takes none of the sandbox’s provider codes', async () => {
  const vendorsOf = async (brand) => (await resolved({ 'acme.json': brand })).public.vendors
  expect(await vendorsOf(minimal)).toEqual(defaultVendors)
  expect(await vendorsOf(live)).toEqual({
    inHouse: [],
    esports: [],
    cockfight: expect.arrayContaining(['SV388']),
  })
})

test('where its market bars cockfights, a live brand states their providers, if only as none', async () => {
  const ph = { ...live, market: 'ph', gateway: { ...live.gateway, tools } }
  expect(await reportOn(ph)).toMatch(
    /^[^\n]+vendors.cockfight is missing.+"vendors": \{ "cockfight": \[\] \}.+market "ph"[^\n]+$/,
  )
  expect(await reportOn({ ...ph, vendors: { esports: [] } })).toContain('cockfight is missing')
  expect(await reportOn({ ...ph, vendors: { cockfight: [] } })).toBe('')
  expect(await reportOn({ ...minimal, market: 'ph' })).toBe('')
})
