import { join } from 'node:path'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { readBrands } from '#cli/brands.ts'
import { listen } from '#cli/server/listen.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { curatedFaults } from '#cli/snapshots.ts'
import { liveSnapshot } from '#generator/snapshot/live.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { folderWith } from '#tests/generator/build/folders.ts'
import { live, minimal } from '#tests/generator/config/folder.ts'

const providers = Array.from({ length: 200 }, (_, n) => ({ code: `P${n}`, name: `Studio ${n}` }))
const games = Array.from({ length: 15_000 }, (_, n) => ({
  id: String(n + 1),
  name: `Game ${n + 1}`,
  provider: `P${n % 200}`,
  type: n === 2 ? 'SPORTS' : n === 3 ? 'FISH' : 'RNG',
  classifications: n === 1 ? ['JP'] : [],
  image: 'https://art.example/a.png',
  ...{ minBet: 1, lines: 1 },
}))
const sandbox = createSandbox({ catalogue: { games, providers } })

/** `searches` counts the calls that look for ids. `omits` is a field that the platform never sends. */
let platform = { searches: 0 }
const { port, close } = await listen(
  sandboxHandler({
    async fetch(request) {
      const url = new URL(request.url)
      if (url.searchParams.get('pageSize') === '200') {
        platform.searches++
        if (platform.isDown) return new Response('Bad gateway', { status: 502 })
        if (platform.ignoresPages) url.searchParams.set('pageNo', '1')
      }
      const answer = await (await sandbox.fetch(new Request(url, request))).text()
      return Response.json(
        JSON.parse(answer, (key, it) => (key === platform.omits ? undefined : it)),
      )
    },
  }),
)
afterAll(() => close().then(sandbox.close))

let data = ''
beforeEach(() => {
  data = folderWith()
  platform = { searches: 0 }
})

async function brandWith(sections, more = {}) {
  const gateway = { url: `http://127.0.0.1:${port}/wps` }
  const file = { ...live, gateway, categories: ['RNG'], home: { sections }, ...more }
  return (await readBrands({ dir: folderWith({ 'acme.json': file }) }))[0]
}

const naming = (ids, more?) => brandWith([{ type: 'games', ids }], more)

async function take(brand, { language = 'vi', ...options } = {}) {
  const warnings = []
  const warn = (message, at) =>
    warnings.push(at ? `${at.line ? 'located' : ''} ${message}` : message)
  platform.searches = 0
  const snapshot = await liveSnapshot(brand, language, { data, warn, now: () => 0, ...options })
  const ids = Object.keys(snapshot).flatMap((key) => /^game:(.*)/.exec(key)?.[1] ?? [])
  return { ids, warnings, searches: platform.searches, snapshot }
}

test('the list is read only as far as the last named game', async () => {
  expect(await take(await naming([150, '7']))).toMatchObject({ ids: ['150', '7'], searches: 1 })
})

test('15,000 games are searched once, and another language asks only for the providers', async () => {
  const brand = await naming(['14999', 'gone', '7'])
  const ids = ['14999', '7']
  const warnings = [
    expect.stringMatching(/^located home.sections\[0].ids\[1] is "gone", .* skipped/),
  ]
  expect(await take(brand)).toMatchObject({ ids, warnings, searches: 75 })
  expect(await take(brand, { language: 'en' })).toMatchObject({ ids, warnings: [], searches: 1 })
  expect(await take(brand)).toMatchObject({ ids, warnings, searches: 0 })
  expect(await take(await naming(['gone', '9']))).toMatchObject({ ids: ['9'], searches: 1 })
  expect((await take(brand, { refresh: true })).searches).toBe(75)
})

test('a platform that ignores the page’s number is not asked for ever', async () => {
  platform.ignoresPages = true
  expect(await take(await naming(['9000']))).toMatchObject({ ids: [], searches: 5 })
})

test('a failed search calls no game unknown, keeps what was found before, and is tried again', async () => {
  await take(await naming(['7']))
  platform.isDown = true
  const brand = await naming(['7', '8'])
  const warnings = [expect.stringContaining('could not look up games by id')]
  expect(await take(brand, { refresh: true })).toMatchObject({ ids: ['7'], warnings })
  platform.isDown = false
  expect(await take(brand)).toMatchObject({ ids: ['7', '8'], warnings: [] })
})

test.each([undefined, 'classification'])(
  'no barred game is kept, without the field %s',
  async (omits) => {
    platform.omits = omits
    const rules = { barredCategories: ['JACKPOT', 'FISH'] }
    const brand = await naming([1, 2, 3, 4], { rules, vendors: { cockfight: ['P2'] } })
    const { ids, warnings } = await take(brand)
    expect(ids).toEqual(['1'])
    expect(warnings).toEqual(Array(3).fill(expect.stringContaining('barred for this brand')))
  },
)

test('a changed selection is fetched again, and one with no game is warned of', async () => {
  await take(await brandWith([{ type: 'games', provider: 'P5' }]))
  const { snapshot, warnings } = await take(
    await brandWith([
      { type: 'games', provider: 'P6', limit: 2 },
      { type: 'games', provider: 'p107' },
    ]),
  )
  expect(snapshot['games:,P6,,2'].map(({ id }) => id)).toEqual(['7', '207'])
  expect(warnings).toEqual([expect.stringMatching(/^located .*Did you mean the provider "P107"/)])
})

test('validate knows a live brand’s ids only from an earlier build', async () => {
  const brand = await naming(['gone'])
  expect(await curatedFaults([brand], { data })).toEqual([])
  expect(platform.searches).toBe(0)
  await take(brand)
  expect(await curatedFaults([brand], { data })).toMatchObject([{ severity: 'warning' }])
})

test('validate checks a demo brand’s ids against the sandbox, or --games', async () => {
  const start = JSON.stringify(minimal).slice(0, -1)
  const text = `${start}, "home": { "sections": [{ "type": "games", "ids":\n  [10001, 5] }] } }`
  const dir = folderWith({ 'acme.json': text, 'games.csv': 'name,provider\nKoi,Wren\n' })
  const brands = await readBrands({ dir })
  expect(await curatedFaults(brands, { data })).toMatchObject([
    { file: join(dir, 'acme.json'), line: 2, column: 11, message: expect.stringContaining('"5"') },
  ])
  expect(await curatedFaults(brands, { data, games: join(dir, 'games.csv') })).toHaveLength(2)
})
