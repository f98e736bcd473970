import { expect, onTestFinished, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

async function open(options) {
  const site = await openSite({ route: 'slots', ...options })
  const store = await import('#parts/games/favourites.ts')
  const saved = () => site.state.db.all('SELECT game FROM game_marks').map(({ game }) => game)
  return { ...site, ...store, saved, game: site.state.catalogue.games[0] }
}

test('a favourite shows before the gateway answers, and is not added twice', async () => {
  const { setFavourite, isFavourite, game, saved, calls } = await open({ as: 'member1' })
  const saving = setFavourite(game, true)
  expect([isFavourite(game.id), saved()]).toEqual([true, []])
  await saving
  await setFavourite(game, true)
  expect([isFavourite(game.id), saved()]).toEqual([true, [game.id]])
  expect(calls).toEqual(['favouriteIds', 'addFavourite'])
})

test('the last of several quick taps wins', async () => {
  const { setFavourite, isFavourite, game, saved, calls } = await open({ as: 'member1' })
  const first = setFavourite(game, true)
  while (!calls.includes('addFavourite')) await new Promise(setImmediate)
  await Promise.all([first, ...[false, true, false].map((on) => setFavourite(game, on))])
  expect([isFavourite(game.id), saved()]).toEqual([false, []])
})

test.each([
  ['before', false],
  ['after', true],
])('a call that fails %s taking effect ends as the gateway has it', async (when, outcome) => {
  const site = await open({ as: 'member1' })
  const { $toast } = await import('#core/toasts.ts')
  await site.setFaults({ failures: [{ kind: 'error', path: '/wps/relay/MCSFE_add', when }] })
  await site.setFavourite(site.game, true)
  expect($toast.get().tone).toBe('danger')
  await site.loadFavourites()
  expect(site.isFavourite(site.game.id)).toBe(outcome)
})

test.each([
  [9, 1],
  [11, 0],
])('a guest who logs in after %i minutes gains %i favourite', async (minutes, count) => {
  const site = await open()
  await site.loadFavourites()
  await site.setFavourite(site.game, true)
  await vi.waitFor(() => expect(site.address()).toBe('/m/login/?next=%2Fm%2Fslot-games%2F'))
  expect(site.calls).toEqual([])

  vi.setSystemTime(Date.now() + minutes * 60_000)
  onTestFinished(() => void vi.useRealTimers())
  const { beginSession, endSession } = await import('#core/session.ts')
  beginSession((await site.signIn('member1', { merchantCode: site.brand.merchantCode })).session)
  await site.loadFavourites()
  expect(site.saved()).toHaveLength(count)
  endSession()
  expect(site.isFavourite(site.game.id)).toBeUndefined()
})

test('a list of favourites that is on screen follows a change', async () => {
  const { setFavourite, watchFavourites, isFavourite, game } = await open({ as: 'member1' })
  const { played } = await import('#parts/games/played.ts')
  const { $state, ensure } = played.favourites({})
  onTestFinished($state.listen(() => {}))
  onTestFinished(watchFavourites(() => isFavourite(game.id)))
  await ensure()
  await setFavourite(game, true)
  await ensure()
  expect($state.get().data.items.map(({ id }) => id)).toEqual([game.id])
})
