import { expect, test } from 'vitest'
import { launchGame } from '#gateway/launch.ts'
import { getPlaySession, setLimit, takeBreak } from '#gateway/safer.ts'
import { getSaferStatus } from '#gateway/safer-status.ts'
import { playRound } from '#sandbox/game/rounds.ts'
import { assertMayDeposit } from '#sandbox/safer/guards.ts'
import { balanceOf, post } from '#sandbox/state/ledger.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { openHarness } from './harness.ts'

const [minute, day] = [60_000, 86_400_000]

async function open(options) {
  const harness = openHarness(options)
  const { state } = harness
  const player = await harness.signIn()
  const member = memberByName(state, 'acme', 'member1')
  let rounds = 0
  const refusal = (act) => {
    try {
      act()
    } catch (error) {
      return error.code
    }
  }
  return {
    ...harness,
    player,
    member,
    spin: (stake = 100) =>
      refusal(() => playRound(state, { member, game: '1' }, `r${rounds++}`, stake)),
    deposit: (amount) => refusal(() => assertMayDeposit(state, member, amount)),
    limit: async () => (await getSaferStatus(player)).limits[0],
  }
}

test('a lower limit holds at once; a higher one, or none, after 24 hours', async () => {
  const { player, clock, limit } = await open()
  const set = (value) => setLimit(player, { kind: 'deposit', period: 'week', value })
  await set(5000)
  await set(9000)
  expect(await limit()).toMatchObject({ value: 5000, nextValue: 9000, changesAt: clock.time + day })
  await set(4000)
  expect(await limit()).toMatchObject({ value: 4000, changesAt: undefined })
  await set(8000)
  clock.time += day - 1
  expect((await limit()).value).toBe(4000)
  clock.time += 1
  expect((await limit()).value).toBe(8000)
  await set(undefined)
  expect((await limit()).value).toBe(8000)
  clock.time += day
  expect(await limit()).toBeUndefined()
})

test('a deposit limit counts what was paid in over its period', async () => {
  const { player, state, member, clock, deposit } = await open()
  await setLimit(player, { kind: 'deposit', period: 'day', value: 5000 })
  post(state, { member: member.id, amount: 3000, kind: 'deposit', reference: 'd' })
  expect([deposit(2000), deposit(2001)]).toEqual([undefined, 'safer.limit.deposit'])
  clock.time += day
  expect(deposit(5000)).toBeUndefined()
})

test('no round can take a player past a loss limit, and the meter agrees with the wallet', async () => {
  const { player, state, member, spin } = await open()
  await setLimit(player, { kind: 'loss', period: 'day', value: 250 })
  await getPlaySession(player)
  const before = balanceOf(state, member.id)
  expect(spin(500)).toBe('safer.limit.loss')
  for (let round = 0; round < 200; round++) {
    spin()
    expect(before - balanceOf(state, member.id)).toBeLessThanOrEqual(250)
  }
  expect((await getPlaySession(player)).net).toBe(balanceOf(state, member.id) - before)
})

test('a time limit stops play as the session’s clock reaches it, and neither counts the lobby', async () => {
  const { player, state, clock, spin, limit } = await open()
  const launch = () => launchGame(player, state.catalogue.games[0])
  const figures = async () => [(await getPlaySession(player)).elapsed, (await limit()).used]
  await setLimit(player, { kind: 'time', period: 'day', value: 5 })
  await launch()
  clock.time += 3 * minute
  const firstCounted = clock.time
  expect(await figures()).toEqual([3 * minute, 3])
  clock.time += 20 * minute
  await launch()
  expect(await figures()).toEqual([3 * minute, 3])
  clock.time += 2 * minute - 1
  expect([spin(10), (await limit()).until]).toEqual([undefined, undefined])
  clock.time += 1
  expect(spin(10)).toBe('safer.limit.time')
  expect(await figures()).toEqual([5 * minute, 5])

  const { until } = await limit()
  expect(until).toBe(firstCounted + day)
  clock.time = until - 1
  await expect(launch()).rejects.toMatchObject({ code: 'safer.limit.time', value: { until } })
  clock.time = until
  await launch()
})

test('a refusal lasts until the same request would fit every limit', async () => {
  const { player, state, member, clock } = await open()
  const start = clock.time
  const until = (amount) => {
    try {
      assertMayDeposit(state, member, amount)
    } catch (error) {
      return error.value.until
    }
  }
  await setLimit(player, { kind: 'deposit', period: 'day', value: 5000 })
  for (const reference of ['a', 'b']) {
    post(state, { member: member.id, amount: 2500, kind: 'deposit', reference })
    clock.time += 60 * minute
  }
  expect([2500, 2501, 5001].map(until)).toEqual([start + day, start + day + 60 * minute, undefined])
  await setLimit(player, { kind: 'deposit', period: 'day', value: 9000 })
  expect(until(5001)).toBe(clock.time + day)
  await setLimit(player, { kind: 'deposit', period: 'week', value: 5000 })
  expect(until(1)).toBe(start + 7 * day)
})

test('a raise that is sent again keeps its time', async () => {
  const { player, clock, limit } = await open()
  const set = (value) => setLimit(player, { kind: 'loss', period: 'day', value })
  await set(100)
  await set(200)
  const { changesAt } = await limit()
  clock.time += minute
  await set(200)
  expect((await limit()).changesAt).toBe(changesAt)
})

test('a break stops play and deposits until it ends, and a shorter one cannot undo it', async () => {
  const { player, clock, spin, deposit } = await open()
  await takeBreak(player, { kind: 'timeout', length: 1 })
  expect([spin(), deposit(1)]).toEqual(['safer.timeout', 'safer.timeout'])
  clock.time += day
  expect(spin()).toBeUndefined()
  await takeBreak(player, { kind: 'exclusion', length: 6 })
  const status = await takeBreak(player, { kind: 'timeout', length: 1 })
  expect(status.break).toEqual({ isTimeout: false, until: Date.UTC(2030, 6, 2) })
  clock.time += 2 * day
  expect([spin(), deposit(1)]).toEqual(['safer.excluded', 'safer.excluded'])
})

test('a self-exclusion is at least as long as the market asks', async () => {
  const acme = { name: 'Acme', primary: '#000', currency: 'GBP', rules: { exclusionMonths: 6 } }
  const { player } = await open({ merchants: { acme } })
  const short = takeBreak(player, { kind: 'exclusion', length: 5 })
  await expect(short).rejects.toMatchObject({ code: 'safer.too.short' })
})

test('a play session spans games until 30 minutes pass without one', async () => {
  const { player, clock } = await open()
  const elapsed = []
  for (const wait of [0, 29, 29, 30]) {
    clock.time += wait * minute
    elapsed.push((await getPlaySession(player)).elapsed / minute)
  }
  expect(elapsed).toEqual([0, 29, 58, 0])
})

test('a launch begins a play session and rounds continue it, with no call from the site', async () => {
  const { player, state, member, clock, spin } = await open()
  const before = balanceOf(state, member.id)
  await launchGame(player, state.catalogue.games[0])
  for (let round = 0; round < 3; round++) {
    clock.time += 25 * minute
    spin()
  }
  const net = balanceOf(state, member.id) - before
  expect(await getPlaySession(player)).toMatchObject({ elapsed: 75 * minute, net })
})
