import { expect, test } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

test('a vendor decides the prize mode', async () => {
  const { prizeModeOf } = await import('#core/lottery/lotteries.ts')
  expect(['TCG_LOTTO_VN', 'LOTT', 'TCG_SEA', 'DRUM'].map(prizeModeOf)).toEqual([
    'Elott',
    'Elott',
    'SEA',
    'Lott',
  ])
})

test('a countdown runs by the gateway’s clock, which is years from this one', async () => {
  const { clock } = await openSite()
  clock.time += 20_000
  const { nextDraws } = await import('#core/lottery/next-draws.ts')
  const before = performance.now()
  await nextDraws('ELOTT').ensure()
  const [{ due }] = nextDraws('ELOTT').$state.get().data
  expect(due - 40_000).toBeGreaterThanOrEqual(before)
  expect(due - 40_000).toBeLessThanOrEqual(performance.now() + 1)
})

test('draws are asked for again after the first is due, and a late one every 5 s', async () => {
  const { untilStale, formatCountdown } = await import('#core/lottery/next-draws.ts')
  expect(untilStale([{ due: 9000 }, { due: 3000 }], 1000)).toBe(2500)
  expect(untilStale([{ due: 500 }], 1000)).toBe(5000)
  expect(untilStale([{}], 1000)).toBe(600_000)
  expect([1, 59_001, 3_661_000].map(formatCountdown)).toEqual(['00:01', '01:00', '01:01:01'])
})
