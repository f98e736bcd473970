import { expect, onTestFinished, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

const minute = 60_000

async function openMeter(options) {
  const site = await openSite({ route: 'play', ...options })
  const stores = {
    ...(await import('#features/safer/meter.ts')),
    ...(await import('#parts/games/away.ts')),
    ...(await import('#parts/games/table.ts')),
  }
  const remind = vi.fn()
  /** Runs the meter, and waits for its first figures. */
  async function run() {
    const shown = new Promise((resolve) => stores.$meter.listen(resolve))
    const stop = stores.runMeter(remind)
    await shown
    return stop
  }
  return { ...site, ...stores, remind, run }
}

function stopClocks() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] })
  onTestFinished(() => void vi.useRealTimers())
}

test('a reality check comes at each interval that the player chose', async () => {
  const { run, remind, $meter } = await openMeter({ as: 'member1' })
  await (await import('#features/safer/tools.ts')).chooseRealityCheck(15)
  stopClocks()
  await run()
  const counts = [899, 1, 899, 1].map((seconds) => {
    vi.advanceTimersByTime(seconds * 1000)
    return remind.mock.calls.length
  })
  expect([counts, $meter.get()]).toEqual([[0, 1, 1, 2], { seconds: 1800, net: 0 }])
})

test('a net result that was asked for before a round began is not shown', async () => {
  const { run, hearGame, $meter, clock, calls } = await openMeter({ as: 'member1' })
  stopClocks()
  await run()
  clock.time += minute
  await Promise.all([hearGame('lobbykit:balance'), hearGame('lobbykit:round')])
  await new Promise((resolve) => setTimeout(resolve, 20))
  expect(calls.filter((id) => id === 'playSession')).toHaveLength(2)
  expect($meter.get().seconds).toBe(0)
  await hearGame('lobbykit:balance')
  await vi.waitFor(() => expect($meter.get().seconds).toBe(60))
})

test('with no count from the gateway, the clock spans games until 30 minutes pass without one', async () => {
  const { run, remind, $meter } = await openMeter({ as: 'member1', settings: { tools: [] } })
  stopClocks()
  const starts = []
  for (const pause of [0, 29, 30]) {
    vi.advanceTimersByTime(pause * minute)
    const stop = await run()
    starts.push($meter.get().seconds / 60)
    vi.advanceTimersByTime(20 * minute)
    stop()
  }
  expect(starts).toEqual([0, 49, 0])
  expect(remind).toHaveBeenCalledTimes(1)
})

test('the next player in the tab starts a clock of their own', async () => {
  const settings = { tools: [] }
  const { run, harness, sessionStorage } = await openMeter({ as: 'member1', settings })
  stopClocks()
  const stop = await run()
  vi.advanceTimersByTime(minute)
  stop()
  const next = await openMeter({ as: 'agent1', settings, harness, sessionStorage })
  await next.run()
  expect(next.$meter.get().seconds).toBe(0)
})

test.each([
  ['the gateway', 59, 0, {}],
  ['the gateway', 60, 1, {}],
  ['the tab', 59, 0, { tools: [] }],
  ['the tab', 60, 1, { tools: [] }],
])(
  'counted by %s, %i minutes in a same-tab game bring %i check',
  async (_, away, checks, settings) => {
    const game = await openMeter({ as: 'member1', settings })
    const { harness, sessionStorage, state, clock } = game
    const { continuePlaySession } = await import('#sandbox/safer/play-sessions.ts')
    const { memberByName } = await import('#sandbox/state/members.ts')
    stopClocks()
    const stop = await game.run()
    game.setAway(true)
    for (let played = 0; played < away; played++) {
      clock.time += minute
      vi.advanceTimersByTime(minute)
      continuePlaySession(state, memberByName(state, game.brand.merchantCode, 'member1').id)
    }
    stop()

    const { catchUp, remind, run, $meter } = await openMeter({ harness, sessionStorage, settings })
    await Promise.all([catchUp(remind), catchUp(remind)])
    expect($meter.get().seconds).toBe(away * 60)
    // The next game goes on from there, and does not repeat the check.
    await run()
    expect($meter.get().seconds).toBe(away * 60)
    expect([game.remind.mock.calls.length, remind.mock.calls.length]).toEqual([0, checks])
  },
)
