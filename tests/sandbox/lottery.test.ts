import { expect, test } from 'vitest'
import {
  getMenus,
  getPrizeTable,
  listLotteries,
  listNextDraws,
  listResults,
  listVietnamDraws,
} from '#gateway/lottery.ts'
import { openHarness } from './harness.ts'

async function openLotteries() {
  const harness = openHarness()
  const gateway = harness.gateway()
  return { ...harness, gateway, ...(await listLotteries(gateway)) }
}

test('a draw has no result before its time, and keeps the one it gets', async () => {
  const { gateway, clock, simulated } = await openLotteries()
  expect(simulated).toBe(true)
  const { draws, serverTime } = await listNextDraws(gateway, 'LOTT')
  const [{ code, number, time, last }] = draws
  expect(serverTime).toBe(clock.time)
  clock.time = time - 1
  expect((await listResults(gateway, code))[0]).toEqual(last)
  clock.time = time
  const [latest, before] = await listResults(gateway, code)
  expect(latest.number).toBe(number)
  expect(new Set(latest.numbers).size).toBe(6)
  expect(before).toEqual(last)
})

test('a Vietnamese draw has 18 numbers in nine prizes, once it has taken place', async () => {
  const { gateway, lotteries } = await openLotteries()
  const { code } = lotteries.find(({ isVietnamese }) => isVietnamese)
  const [latest] = await listVietnamDraws(gateway, code)
  const { prizes } = await getPrizeTable(gateway, code, latest)
  expect(prizes.map(({ numbers }) => numbers.length)).toEqual([1, 1, 1, 2, 7, 1, 3, 1, 1])
  const next = (await listNextDraws(gateway, 'ELOTT')).draws.find((draw) => draw.code === code)
  expect(next.last.numbers.join('')).toBe(prizes[0].numbers[0])
  await expect(getPrizeTable(gateway, code, next.number)).rejects.toMatchObject({
    code: 'draw.not.found',
  })
})

test('a menu has both play types, and an unknown lottery has none', async () => {
  const { gateway, lotteries } = await openLotteries()
  expect(await getMenus(gateway, lotteries[0].code, 'Lott')).toMatchObject([
    { playType: 'trad', prizeMode: 'Lott' },
    { playType: 'ent', prizeMode: 'ZY' },
  ])
  await expect(getMenus(gateway, 'none', 'Lott')).rejects.toMatchObject({
    code: 'lottery.not.found',
  })
})
