import { expect, onTestFinished, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

async function openPlay(settings) {
  const site = await openSite({ as: 'member1', route: 'play', settings })
  const { id, type, provider } = site.state.catalogue.games[0]
  const stores = {
    ...(await import('#features/play/launch.ts')),
    ...(await import('#parts/games/table.ts')),
  }
  return { ...site, ...stores, game: { id, type, provider } }
}

test('all of the launch data survives the address', async () => {
  await openSite()
  const { playHref } = await import('#parts/games/play-link.ts')
  const { launchOf } = await import('#features/play/address.ts')
  const launch = {
    ...{
      id: '1',
      name: 'x',
      type: 'LOTT',
      provider: 'A&B',
      gameId: '2',
      roomId: '3',
      gameCode: 'exact',
    },
    ...{ playType: 'ent', supportPlay: 'Y', isGameH5: false, isSocial: true, prizeMode: 'ZY' },
  }
  const query = new URLSearchParams(playHref(launch).split('?')[1])
  expect(launchOf(Object.fromEntries(query))).toEqual(launch)
  expect(launchOf({ id: '1', type: 'OTHER' })).toBeUndefined()
})

test('two starts at once launch once, and the play is recorded', async () => {
  const { startGame, game, calls, $play } = await openPlay()
  await Promise.all([startGame({ ...game, isGameH5: true, prizeMode: 'SEA' }), startGame(game)])
  expect($play.get().status).toBe('playing')
  await expect.poll(() => calls).toEqual(['launchGame', 'addRecentGame'])
})

test('a social game has its own launch call', async () => {
  const { startGame, game, calls, $play } = await openPlay()
  await startGame({ ...game, isSocial: true })
  expect([calls[0], $play.get().status]).toEqual(['launchSocialGame', 'playing'])
})

test('a failed or cancelled launch is not recorded and opens nothing', async () => {
  const { startGame, stopGame, game, calls, loads, $play } = await openPlay()
  await startGame({ ...game, id: 'gone' })
  expect($play.get().error.code).toBe('game.not.found')
  const cancelled = startGame(game, 'tab')
  stopGame()
  await cancelled
  expect($play.get().status).toBe('launching')
  expect(calls).not.toContain('addRecentGame')
  expect(loads).toEqual([])
})

test('a provider can take over the tab, once the play is recorded', async () => {
  const site = await openPlay({ launch: { mode: 'frame', providers: { OWN: 'tab' } } })
  await site.startGame({ ...site.game, provider: 'OWN' })
  expect(site.calls).toEqual(['launchGame', 'addRecentGame'])
  expect(site.loads).toEqual([expect.stringContaining('ticket=')])
  expect((await import('#parts/games/away.ts')).isAway()).toBe(true)
})

test('a balance that was asked for before a round began is not shown', async () => {
  const { hearGame, $tableBalance } = await openPlay()
  await Promise.all([hearGame('lobbykit:balance'), hearGame('lobbykit:round')])
  expect($tableBalance.get()).toBeUndefined()
  await hearGame('lobbykit:balance')
  expect($tableBalance.get()).toBeGreaterThan(0)
})

test('the balance is read every 15 s, until a game shows that it says when it is at rest', async () => {
  const { watchTable, hearGame, $tableBalance, $moment } = await openPlay()
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  let reads = 0
  $moment.listen(({ atRest }) => (reads += Number(atRest)))
  const readsAfter = (wait) => {
    vi.advanceTimersByTime(wait)
    return reads
  }
  const stop = watchTable()
  expect([0, 14_999, 1].map(readsAfter)).toEqual([1, 1, 2])
  expect(await new Promise((resolve) => $tableBalance.listen(resolve))).toBeGreaterThan(0)
  await hearGame('something else')
  expect(readsAfter(15_000)).toBe(3)
  await hearGame('lobbykit:round')
  expect(readsAfter(60_000)).toBe(3)
  stop()
  expect([$tableBalance.get(), vi.getTimerCount()]).toEqual([undefined, 0])
})
