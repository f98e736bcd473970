import { expect, test } from 'vitest'
import { listProviders } from '#gateway/games.ts'
import { firstProviders } from '#generator/snapshot/providers.ts'
import { demoSnapshot } from '#generator/snapshot/take.ts'
import { brandOf } from '#tests/e2e/harness/brands.ts'
import { openHarness } from '#tests/sandbox/harness.ts'

const volt = brandOf('volt')

test.each([1, 10])('at scale %i, pages carry under 100 offers of providers', async (scale) => {
  const { providers } = await demoSnapshot(volt, 'en', openHarness({ scale }).sandbox.fetch)
  expect(providers.length).toBeGreaterThan(40)
  expect(providers.length).toBeLessThan(100)
})

test('a short list is kept whole', async () => {
  const all = await listProviders(openHarness().gateway())
  expect(firstProviders(volt.public, all)).toEqual(all)
})

test('a long one keeps the first, the hot, each classification and all that those offer', () => {
  const offer = (code, rest) => ({ code, type: 'RNG', hot: false, classifications: [], ...rest })
  const slots = Array.from({ length: 30 }, (_, index) => offer(`S${index}`))
  const live = Array.from({ length: 30 }, (_, index) => offer(`L${index}`, { type: 'LIVE' }))
  const late = [
    offer('HOT', { hot: true }),
    offer('RARE', { classifications: ['Megaways'] }),
    offer('S0', { type: 'LIVE' }),
  ]
  const kept = firstProviders(volt.public, [...slots, ...live, ...late])
  expect(kept).toEqual([...slots.slice(0, 11), ...live.slice(0, 12), ...late])
})
