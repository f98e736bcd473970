import { expect, test } from 'vitest'
import { getDeposits } from '#gateway/deposits.ts'
import { launchGame } from '#gateway/launch.ts'
import { getPlaySession, setLimit, takeBreak } from '#gateway/safer.ts'
import { getWallets, recallFunds, transfer } from '#gateway/wallets.ts'
import { key, openDesk, opening } from './cashier/desk.ts'

const refused = (call, code) => expect(call).rejects.toMatchObject({ code })

async function refusesLaunches({ player, state }, code) {
  const [game] = state.catalogue.games
  for (const isSocial of [false, true])
    await refused(launchGame(player, { ...game, isSocial }), code)
}

test.each([
  ['timeout', 1, 'safer.timeout'],
  ['exclusion', 6, 'safer.excluded'],
])('a %s closes every way to a game, and leaves the way out open', async (kind, length, code) => {
  const desk = await openDesk()
  const { player } = desk
  const [{ code: provider }] = (await getWallets(player)).providers
  const move = (direction, amount) => transfer(player, { provider, direction, amount }, key())
  await move('toProvider', 300)
  await desk.deposit(1000)
  await takeBreak(player, { kind, length })

  await refusesLaunches(desk, code)
  await refused(move('toProvider', 100), code)
  expect(await getDeposits(player)).toMatchObject([{ status: 'pending', payUrl: undefined }])
  await move('toMain', 100)
  await recallFunds(player, key())
  expect(await desk.balance()).toBe(opening)
})

test.each([
  ['loss', 100],
  ['time', 1],
])('no game launches once a %s limit is used up', async (kind, value) => {
  const desk = await openDesk()
  const { player, state, clock } = desk
  await setLimit(player, { kind, period: 'day', value })
  expect((await launchGame(player, state.catalogue.games[0])).url).toContain('ticket=')
  const lost = "INSERT INTO rounds SELECT 'r', id, '1', 100, 0, '[]', ? FROM members"
  state.db.run(lost, clock.time)
  clock.time += 60_000
  await getPlaySession(player)
  await refusesLaunches(desk, `safer.limit.${kind}`)
})
