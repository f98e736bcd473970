import { expect, onTestFinished, test } from 'vitest'
import { listWinners } from '#gateway/games.ts'
import { getBalance, logOut } from '#gateway/session.ts'
import { getWallets, transfer } from '#gateway/wallets.ts'
import { multipleAt, returnToPlayer, strips } from '#sandbox/game/reels.ts'
import { post } from '#sandbox/state/ledger.ts'
import { visit } from './visit.ts'

async function sit(options) {
  const visitor = visit(options)
  onTestFinished(() => visitor.sandbox.close())
  const url = await visitor.launch()
  const page = await (await visitor.send(url)).text()
  const setup = JSON.parse(/data-setup="(.*?)"/.exec(page)[1].replaceAll('&quot;', '"'))
  async function spin(id, stake = setup.stakes[0]) {
    const headers = { authorization: `Bearer ${setup.token}` }
    const body = JSON.stringify({ id, stake })
    return (await visitor.send('/sandbox/game/rounds', { method: 'POST', headers, body })).json()
  }
  return { ...visitor, state: visitor.sandbox.state, url, page, setup, spin }
}

test('the stated return to player is that of the reels', async () => {
  const counts = [2, 2, 3, 4, 4, 5]
  for (const strip of strips) {
    expect(counts.map((_, rank) => strip.filter((each) => each === rank).length)).toEqual(counts)
  }
  const paid = [150, 75, 30, 15, 12, 8].map(
    (pay, rank) => counts[rank] ** 2 * (counts[rank] * pay + (20 - counts[rank]) * 2),
  )
  expect(returnToPlayer()).toBe(paid.reduce((a, b) => a + b) / 20 ** 3)
  expect((await sit()).page).toContain('Return to player: 96.325%')
})

test('rounds move the wallet by the pay table, are stored and reach the winner board', async () => {
  const { spin, gateway, setup, state } = await sit()
  const rounds = []
  for (let id = 0; id < 200; id++) rounds.push((await spin(`r${id}`)).value)
  for (const { win, stops } of rounds) expect(win).toBe(10 * multipleAt(stops))
  expect(await getBalance(gateway)).toBe(
    rounds.reduce((sum, { win }) => sum + win - 10, setup.balance),
  )
  expect(state.db.all('SELECT stake, win FROM rounds ORDER BY rowid')).toEqual(
    rounds.map(({ stake, win }) => ({ stake, win })),
  )
  expect((await listWinners(gateway)).winners[0].amount).toBe(rounds.findLast(({ win }) => win).win)
})

test('a provider’s wallet is staked first, and only in its own games', async () => {
  const { spin, gateway, setup, state } = await sit()
  const own = state.catalogue.games[0].provider
  const other = state.catalogue.providers.find(({ code }) => code !== own).code
  const send = (provider, amount) =>
    transfer(gateway, { provider, direction: 'toProvider', amount }, crypto.randomUUID())
  await send(other, setup.balance - 25)
  await send(own, 15)
  expect((await spin('a', 50)).errorCode).toBe('wallet.insufficient')
  let [main, held] = [10, 15]
  for (let id = 0; id < 50 && main + held >= 10; id++) {
    const { value } = await spin(`r${id}`)
    const staked = Math.min(held, 10)
    main += staked ? staked - 10 : value.win - 10
    held += staked ? value.win - staked : 0
    expect(value).toMatchObject({ balance: main + held, held, elsewhere: setup.balance - 25 })
    expect((await spin(`r${id}`)).value).toEqual(value)
    const wallets = await getWallets(gateway)
    expect(wallets.main).toBe(main)
    expect(wallets.providers.find(({ code }) => code === own).balance).toBe(held)
  }
})

test('a round sent many times is played once', async () => {
  const { spin, gateway, setup } = await sit()
  const [first, ...repeats] = await Promise.all([1, 2, 3, 4].map(() => spin('same')))
  expect(repeats).toEqual([first, first, first])
  expect((await spin('same', 20)).errorCode).toBe('game.round.reused')
  expect(await getBalance(gateway)).toBe(setup.balance - 10 + first.value.win)
})

test('a refused round costs nothing', async () => {
  const { spin, gateway, setup, state } = await sit()
  post(state, { member: 1, amount: 15 - setup.balance, kind: 'test', reference: 'drain' })
  expect((await spin('a', 20)).errorCode).toBe('wallet.insufficient')
  for (const stake of [0, -10, 11])
    expect((await spin('a', stake)).errorCode).toBe('game.stake.invalid')
  expect((await spin('', 10)).errorCode).toBe('game.round.invalid')
  state.faults.set('shop', { maintenance: true })
  expect((await spin('a')).errorCode).toBe('game.unavailable')
  state.faults.clear()
  expect(await getBalance(gateway)).toBe(15)
  expect(state.db.all('SELECT id FROM rounds')).toEqual([])
})

test('a ticket opens once, and logging out ends the game', async () => {
  const { spin, gateway, send, url } = await sit()
  expect((await send(url)).status).toBe(410)
  expect((await spin('a')).success).toBe(true)
  await logOut(gateway)
  expect((await spin('b')).errorCode).toBe('game.ended')
})

test('the game follows the player’s language and the brand’s currency', async () => {
  const { page, setup } = await sit({ language: 'vi', currency: 'VND' })
  expect(page).toContain('<html lang="vi"')
  expect(page).toContain('Tiền chơi thử')
  expect(setup.stakes.slice(0, 3)).toEqual([1000, 2000, 5000])
})
