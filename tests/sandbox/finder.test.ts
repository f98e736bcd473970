import { expect, test } from 'vitest'
import { listCategory } from '#gateway/categories.ts'
import { listFavouriteIds, saveFavourite } from '#gateway/favourites.ts'
import { getVendorSorting, listGameMenus } from '#gateway/menus.ts'
import { addRecentGame, listPlayed } from '#gateway/played.ts'
import { addMark } from '#sandbox/finder/marks.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { openHarness } from './harness.ts'

const firstPage = { page: 1, pageSize: 15 }
const idsOf = ({ items }) => items.map(({ id }) => id)

test('favourites belong to one player, and repeating a change does nothing', async () => {
  const { signIn, state } = openHarness()
  const [member, agent] = [await signIn(), await signIn('agent1')]
  const [a, b] = state.catalogue.games
  for (const game of [a, b, a]) await saveFavourite(member, game, true)
  expect(await listFavouriteIds(member)).toEqual([b.id, a.id])
  expect(await listFavouriteIds(agent)).toEqual([])
  for (const game of [b, b]) await saveFavourite(member, game, false)
  expect(idsOf(await listPlayed(member, 'favourites', firstPage))).toEqual([a.id])
  await expect(saveFavourite(member, { id: 'none', provider: 'JL' }, true)).rejects.toMatchObject({
    code: 'game.not.found',
  })
})

test('favourite ids are read to the end, 200 a page', async () => {
  const { signIn, state, calls } = openHarness()
  const member = await signIn()
  const { id } = memberByName(state, 'acme', 'member1')
  for (const game of state.catalogue.games.slice(0, 401)) addMark(state, id, 'favourite', game.id)
  expect(new Set(await listFavouriteIds(member)).size).toBe(401)
  expect(calls.filter((call) => call === 'favouriteIds')).toHaveLength(3)
})

test('a game played again moves to the front of the recent list, which can be filtered', async () => {
  const { signIn, state } = openHarness()
  const member = await signIn()
  const [slot, fish] = ['RNG', 'FISH'].map((type) =>
    state.catalogue.games.find((game) => game.type === type),
  )
  for (const game of [slot, fish, slot]) await addRecentGame(member, game)
  const recent = async (query) =>
    idsOf(await listPlayed(member, 'recent', { ...firstPage, ...query }))
  expect(await recent()).toEqual([slot.id, fish.id])
  expect(await recent({ type: 'FISH' })).toEqual([fish.id])
  expect(await recent({ providers: [] })).toEqual([])
})

test('the hot view and the minimums narrow a category', async () => {
  const { gateway, state } = openHarness()
  const list = async (category, query) =>
    idsOf(
      await listCategory(gateway(), { vendors: {} }, category, {
        page: 1,
        pageSize: 200,
        ...query,
      }),
    )
  const slots = (passes) =>
    idsOf({ items: state.catalogue.games.filter((game) => game.type === 'RNG' && passes(game)) })
  const hotJackpots = slots((game) => game.hot && game.classifications.includes('JP'))
  const dear = slots((game) => game.minBet >= 5 && game.lines >= 40)
  expect(Math.min(hotJackpots.length, dear.length)).toBeGreaterThan(0)
  expect(await list('JACKPOT', { only: 'hot' })).toEqual(hotJackpots)
  expect(await list('RNG', { minBet: 5, minLine: 40 })).toEqual(dear)
})

test('the sorting puts hot providers first, and the menus are in the language asked for', async () => {
  const { gateway } = openHarness()
  expect((await getVendorSorting(gateway())).RNG.slice(0, 2)).toEqual(['JL', 'PG'])
  expect(await listGameMenus(gateway({ language: 'vi' }))).toContainEqual({
    type: 'RNG',
    classification: 'Classic',
    name: 'Cổ điển',
  })
})
