import { expect, test, vi } from 'vitest'
import { launchGame } from '#gateway/launch.ts'
import { getBalance, getMember, logIn, logOut, startFreePlay } from '#gateway/session.ts'
import { redeemTicket } from '#sandbox/state/tickets.ts'
import { openHarness, settings } from './harness.ts'

test('any merchant has the seeded accounts, once, even when first used by several at a time', async () => {
  const { signIn } = openHarness()
  const [member, agent] = await Promise.all([signIn(' Member1 '), signIn('agent1')])
  expect(member.session).toMatchObject({
    merchantCode: 'acme',
    userName: 'member1',
    type: 0,
    firstTimeLogin: true,
  })
  expect(await getMember(agent)).toMatchObject({ account: 'agent1', type: 1 })
  expect(await getBalance(member)).toBe(100_000)
  expect((await signIn()).session.firstTimeLogin).toBe(false)
})

test('the opening balance fits the currency', async () => {
  const { signIn } = openHarness({
    merchants: { acme: { name: 'A', primary: '#000000', currency: 'VND' } },
  })
  expect(await getBalance(await signIn())).toBe(10_000_000)
})

test.each([
  ['member1', 'sandbox123'],
  ['nobody', 'Sandbox123'],
])('%s with %s is refused', async (username, password) => {
  await expect(logIn(openHarness().gateway(), { username, password })).rejects.toMatchObject({
    kind: 'refused',
    code: 'login.invalid',
  })
})

test('neither tokens nor passwords are stored', async () => {
  const { signIn, state } = openHarness()
  const { session } = await signIn()
  const stored = JSON.stringify(state.db.all('SELECT * FROM members JOIN sessions ON member = id'))
  expect(stored).toContain('member1')
  expect(stored).not.toContain(session.token)
  expect(stored).not.toContain('Sandbox123')
})

test('a token works for one merchant, for seven days, in a header or the query', async () => {
  const { signIn, gateway, clock } = openHarness()
  const onExpired = vi.fn()
  const player = await signIn('member1', {
    onExpired,
    settings: { ...settings, tokenInQuery: true },
  })
  const elsewhere = gateway({ session: () => ({ ...player.session, merchantCode: 'other' }) })
  await expect(getBalance(elsewhere)).rejects.toMatchObject({ kind: 'expired' })
  clock.time += 7 * 24 * 3_600_000 - 1
  expect(await getBalance(player)).toBe(100_000)
  clock.time += 1
  await expect(getBalance(player)).rejects.toMatchObject({ kind: 'expired' })
  expect(onExpired).toHaveBeenCalledOnce()
})

test('logout closes that session alone, and is quiet when it is closed already', async () => {
  const { signIn } = openHarness()
  const onExpired = vi.fn()
  const [phone, tablet] = [await signIn('member1', { onExpired }), await signIn()]
  await logOut(phone)
  await logOut(phone)
  expect(onExpired).not.toHaveBeenCalled()
  await expect(getMember(phone)).rejects.toMatchObject({ kind: 'expired' })
  expect((await getMember(tablet)).account).toBe('member1')
})

test('a launch ticket works once, for a minute, while its session is open', async () => {
  const { signIn, gateway, state, clock } = openHarness()
  const player = await signIn('member1', { language: 'fil' })
  const [game] = state.catalogue.games
  const launch = async () => {
    const { url } = await launchGame(player, game, { backUrl: '/m/home/' })
    return /^\/sandbox\/game\/\?ticket=(.+)$/.exec(url)[1]
  }
  const [used, late] = [await launch(), await launch()]
  expect(redeemTicket(state, used)).toMatchObject({
    game: game.id,
    language: 'fil',
    backUrl: '/m/home/',
  })
  expect(redeemTicket(state, used)).toBeUndefined()
  clock.time += 60_000
  expect(redeemTicket(state, late)).toBeUndefined()

  await expect(launchGame(player, { ...game, id: 'none' })).rejects.toMatchObject({
    code: 'game.not.found',
  })
  await expect(launchGame(gateway(), game)).rejects.toMatchObject({ kind: 'expired' })
  const orphan = await launch()
  await logOut(player)
  expect(redeemTicket(state, orphan)).toBeUndefined()
})

test.each(['acme-trial', 'a'.repeat(64)])(
  'the merchant %s has members and trials of its own',
  async (merchantCode) => {
    const { gateway, signIn } = openHarness()
    const member = await signIn('member1', { merchantCode })
    expect(member.session.merchantCode).toBe(merchantCode)
    const trial = await startFreePlay(gateway({ merchantCode }))
    expect(await getBalance(gateway({ merchantCode, session: () => trial }))).toBe(20_000)
  },
)
