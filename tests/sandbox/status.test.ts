import { expect, test } from 'vitest'
import { getOnlineCount, getStatus } from '#gateway/status.ts'
import { plainMerchant } from '#sandbox/merchant.ts'
import { openHarness } from './harness.ts'

test.each([
  [{}, 'normal'],
  [{ maintenance: true }, 'maintenance'],
  [{ regionBlock: true }, 'region'],
  [{ maintenance: true, regionBlock: true }, 'maintenance'],
])('with the switches %o the status is %s', async (switches, status) => {
  const { gateway, setFaults } = openHarness()
  await setFaults(switches)
  expect(await getStatus(gateway())).toMatchObject({ status })
})

test('the online count is marked as simulated, and moves by at most 5 in five minutes', async () => {
  // With a barred category each call sees the sandbox through a new object.
  const acme = { ...plainMerchant('acme'), rules: { barredCategories: ['FISH'] } }
  const { gateway, clock } = openHarness({ merchants: { acme } })
  const counts = []
  for (let step = 0; step < 40; step++) {
    const { count, simulated } = await getOnlineCount(gateway())
    expect(simulated).toBe(true)
    expect(Math.abs(count - (counts.at(-1) ?? count))).toBeLessThanOrEqual(5)
    counts.push(count)
    clock.time += 300_000
  }
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(500)
  expect(Math.max(...counts)).toBeLessThanOrEqual(2000)
  expect(new Set(counts).size).toBeGreaterThan(1)
})
