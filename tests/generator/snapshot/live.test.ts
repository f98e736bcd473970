import { writeFileSync } from 'node:fs'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { readBrands } from '#cli/brands.ts'
import { cacheFile } from '#generator/snapshot/cache.ts'
import { liveSnapshot } from '#generator/snapshot/live.ts'
import { folderWith } from '#tests/generator/build/folders.ts'
import { startPlatform } from '#tests/generator/build/platform.ts'

const platform = await startPlatform()
afterAll(platform.close)

const file = {
  name: 'Live',
  merchantCode: 'live01',
  languages: ['EN', 'VI'],
  theme: { primary: '#0a7d5a' },
  categories: ['RNG', 'FISH'],
  ...platform.settings,
}
const [brand] = await readBrands({ dir: folderWith({ 'live.json': file }) })
const changed = (settings) => ({ ...brand, public: { ...brand.public, ...settings } })

let data = ''
beforeEach(() => {
  data = folderWith()
  platform.state.refuses = undefined
})

async function take({ of = brand, language = 'en', ...options } = {}) {
  const before = platform.state.calls
  const warnings = []
  const warn = (message) => warnings.push(message)
  const snapshot = await liveSnapshot(of, language, { data, warn, now: () => 0, ...options })
  return { snapshot, warnings, fetched: platform.state.calls > before }
}

test('fetches once, then builds from the cache', async () => {
  const first = await take()
  expect(first).toMatchObject({ fetched: true, warnings: [] })
  expect(first.snapshot['list:RNG'].items).toMatchObject([{ name: 'Heron Harbour' }])
  expect(await take()).toEqual({ ...first, fetched: false })
})

test.each([
  ['on request', { refresh: true }],
  ['for another language', { language: 'vi' }],
  ['for another merchant', { of: changed({ merchantCode: 'live02' }) }],
  ['for other categories', { of: changed({ categories: ['LIVE'] }) }],
])('fetches again %s', async (_, options) => {
  await take()
  expect((await take(options)).fetched).toBe(true)
})

test('replaces a damaged cache file', async () => {
  const { snapshot } = await take()
  writeFileSync(cacheFile(data, brand, 'en'), '{"taken":0,"snap')
  expect(await take()).toEqual({ snapshot, warnings: [], fetched: true })
})

test('a failed refresh warns and keeps the last snapshot', async () => {
  const { snapshot } = await take()
  platform.state.refuses = /./
  expect(await take({ refresh: true })).toEqual({
    snapshot,
    fetched: true,
    warnings: [expect.stringContaining('Keeping the snapshot of 1970-01-01')],
  })
  expect(await take()).toEqual({ snapshot, warnings: [], fetched: false })
})

test('with no earlier snapshot it uses what arrived, and asks again next time', async () => {
  platform.state.refuses = /FISH/
  const { snapshot, warnings } = await take()
  expect(Object.keys(snapshot).filter((key) => key.startsWith('list:'))).toEqual(['list:RNG'])
  expect(warnings).toEqual([expect.stringContaining('skeleton')])
  expect((await take()).fetched).toBe(true)
})

test('an old snapshot warns', async () => {
  await take()
  expect(await take({ now: () => 9 * 86_400_000 })).toMatchObject({
    fetched: false,
    warnings: [expect.stringContaining('9 days old')],
  })
})
