import { describe, expect, test } from 'vitest'
import { withoutBarred } from '#gateway/barred.ts'
import { saveFavourite } from '#gateway/favourites.ts'
import { getFeed } from '#gateway/feed.ts'
import { listGames, listHotGames, listProviders, listWinners } from '#gateway/games.ts'
import { launchGame } from '#gateway/launch.ts'
import { listGameMenus } from '#gateway/menus.ts'
import { addRecentGame, listPlayed } from '#gateway/played.ts'
import { brandOf } from '#tests/e2e/harness/brands.ts'
import { openHarness } from '#tests/sandbox/harness.ts'

const page = { page: 1, pageSize: 100 }
const idsOf = (games) => games.map(({ id }) => id)

/** On a gateway that knows nothing of the market, and so sends everything. */
async function open(category) {
  const { public: brand } = brandOf('lotus')
  const harness = openHarness()
  const raw = await harness.signIn()
  const rules = { ...brand.rules, barredCategories: [category] }
  return { ...harness, raw, site: withoutBarred(raw, { ...brand, rules }) }
}

describe.each([
  ['BINGO', (game) => game.classifications.includes('BG')],
  ['JACKPOT', (game) => game.classifications.includes('JP')],
  ['COCKFIGHT', (game) => ['SPUR', 'PLUME'].includes(game.provider)],
  ['FISH', (game) => game.type === 'FISH'],
  ['JL', (game) => game.provider === 'JL' && game.type === 'RNG'],
])('with %s barred', (category, isIn) => {
  test('every list loses those games, and only those', async () => {
    const { state, raw, site } = await open(category)
    const barred = state.catalogue.games.filter(isIn)
    const [game] = barred
    await Promise.all([saveFavourite(raw, game, true), addRecentGame(raw, game)])
    const lists = [
      async (gateway) => (await listGames(gateway, { ...page, name: game.name })).items,
      async (gateway) => (await listPlayed(gateway, 'favourites', page)).items,
      async (gateway) => (await listPlayed(gateway, 'recent', page)).items,
      async (gateway) => (await listWinners(gateway)).winners.map((winner) => winner.game),
      listHotGames,
    ]
    for (const [index, list] of lists.entries()) {
      const sent = idsOf(await list(raw))
      if (index < 3) expect(sent).toContain(game.id)
      expect(idsOf(await list(site))).toEqual(sent.filter((id) => !idsOf(barred).includes(id)))
    }
  })

  test('a link to one does not launch, and a link to another does', async () => {
    const { state, site, calls } = await open(category)
    const { games } = state.catalogue
    const refusal = { code: 'game.not.found' }
    await expect(launchGame(site, games.findLast(isIn))).rejects.toMatchObject(refusal)
    const social = { ...games.findLast(isIn), isSocial: true }
    await expect(launchGame(site, social)).rejects.toMatchObject(refusal)
    expect(calls.join()).not.toContain('launch')
    const other = games.find((game) => !isIn(game))
    expect((await launchGame(site, other)).url).toContain('ticket=')
  })
})

test('providers, menus and banners lose what is barred', async () => {
  const mentions = async (gateway) =>
    JSON.stringify([
      await listProviders(gateway),
      await listGameMenus(gateway),
      await getFeed(gateway),
    ])
  const marks = { BINGO: '"BG"', COCKFIGHT: '"SPUR"', FISH: '/m/fish-games', LIVE: '"m_live"' }
  for (const [category, mark] of Object.entries(marks)) {
    const { raw, site } = await open(category)
    expect(await mentions(raw)).toContain(mark)
    expect(await mentions(site)).not.toContain(mark)
    expect(await mentions(site)).toContain('/m/slot-games')
  }
})
