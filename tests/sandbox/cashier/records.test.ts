import { expect, test } from 'vitest'
import { getBets, getProfit, getTransactions } from '#gateway/records.ts'
import { periodOf } from '#sandbox/cashier/days.ts'
import { stakesFor } from '#sandbox/game/admission.ts'
import { playRound } from '#sandbox/game/rounds.ts'
import { post } from '#sandbox/state/ledger.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { openDesk, opening } from './desk.ts'

const days = {
  from: '2030-01-01',
  to: '2030-01-02',
  timeZone: 'Asia/Manila',
  pageNo: 1,
  pageSize: 2,
}

test.each([
  ['Europe/Dublin', '2030-03-31', '2030-03-31T00:00Z', 23],
  ['America/Los_Angeles', '2030-11-03', '2030-11-03T07:00Z', 25],
  ['Asia/Kathmandu', '2030-01-01', '2029-12-31T18:15Z', 24],
  ['Pacific/Kiritimati', '2030-01-01', '2029-12-31T10:00Z', 24],
])('in %s, %s starts at %s and has %i hours', (timeZone, day, start, hours) => {
  expect(periodOf({ from: day, to: day, timeZone })).toMatchObject({
    start: Date.parse(start),
    end: Date.parse(start) + hours * 3_600_000,
  })
})

test('records page, total the whole period, and agree with the balance', async () => {
  const { player, state, clock, deposit, pay, balance } = await openDesk()
  const [game] = state.catalogue.games
  const session = { member: memberByName(state, 'acme', 'member1'), game: game.id }
  const [stake] = stakesFor('USD')
  await pay(await deposit(2500))
  for (const time of ['15:00', '15:59', '16:00']) {
    clock.time = Date.parse(`2030-01-01T${time}Z`)
    playRound(state, session, time, stake)
  }

  const bets = await getBets(player, days)
  expect(bets).toMatchObject({ total: 3, pages: 2, totals: { out: 3 * stake } })
  expect(bets.items.map(({ id }) => id)).toEqual(['16:00', '15:59'])
  expect((await getBets(player, { ...days, pageNo: 2 })).items).toMatchObject([{ game: game.name }])
  expect((await getBets(player, { ...days, from: days.to })).total).toBe(1)
  expect(
    (await getBets(player, { ...days, gameType: game.type === 'FISH' ? 'RNG' : 'FISH' })).total,
  ).toBe(0)
  expect(await getProfit(player, days)).toMatchObject({
    totals: bets.totals,
    items: [
      { id: '2030-01-02', stake },
      { id: '2030-01-01', stake: 2 * stake },
    ],
  })
  const { totals } = await getTransactions(player, days)
  expect(totals.in - totals.out + bets.totals.in - bets.totals.out).toBe(await balance())
  expect((await getTransactions(player, { ...days, type: 'deposit' })).items).toMatchObject([
    { amount: 2500, balance: opening + 2500 },
  ])
  for (const bad of [{ to: '2030-02-30' }, { from: '2031-01-01' }, { timeZone: 'Mars' }]) {
    await expect(getProfit(player, { ...days, ...bad })).rejects.toMatchObject({
      code: 'request.invalid',
    })
  }
})

test.each([
  ['reward', 'reward:ticket', 'Golden ticket'],
  ['reward', 'reward:tier2', expect.stringMatching(/^Tier reward · \w+$/)],
  ['reward', 'a0b1c2d3e4f5a0b1c2d3e4f5', 'Points mall'],
  ['bonus', 'promotion:103:1893369600000', 'Weekly Rebate'],
  ['bonus', 'promotion:gone', undefined],
  ['commission', 'commission:hourly:2030-01-01T00', 'Hourly salary'],
])('a %s posted as %s has its name', async (kind, reference, title) => {
  const { player, state } = await openDesk()
  post(state, { member: memberByName(state, 'acme', 'member1').id, amount: 100, kind, reference })
  const { items } = await getTransactions(player, { ...days, type: 'reward' })
  expect(items).toMatchObject([{ title }])
})
