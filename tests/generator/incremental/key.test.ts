import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadBrands } from '#generator/config/load.ts'
import { brandKey } from '#generator/incremental/key.ts'
import { sourcesKey } from '#generator/incremental/sources.ts'
import { packageRoot } from '#integration/paths.ts'
import { brandFile, liveSettings } from '#tests/cli/support.ts'
import { folderWith } from '#tests/generator/build/folders.ts'

const logo = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 9"><rect width="400" height="9" fill="${fill}"/></svg>`
const generic = JSON.parse(readFileSync(join(packageRoot, 'markets/generic.json'), 'utf8'))
const adapter = "import { token } from './token.js'\nexport default { botCheck: () => token }"
const kit = 'node_modules/lobbykit'

const project = {
  'package-lock.json': '1',
  [`${kit}/package.json`]: { version: '1.0.0' },
  [`${kit}/src/locales/en.json`]: 'a',
  [`${kit}/schemas/a.yaml`]: 'a',
  [`${kit}/public/art/a.svg`]: 'a',
  'brands/_base.json': { currency: 'USD' },
  'brands/demo.json': brandFile('demo', { extends: './_base.json', logo: 'logo.svg' }),
  'brands/logo.svg': logo('red'),
  'brands/live.json': brandFile('live', {
    ...liveSettings(),
    gateway: { url: 'https://api.example/wps', adapter: 'adapter.js' },
    market: 'own',
    currency: 'USD',
    timeZone: 'UTC',
  }),
  'brands/adapter.js': adapter,
  'brands/token.js': 'export const token = "a"',
  'markets/own.json': generic,
  'games.csv': 'name,provider\nHeron,Wren',
  'lobby.json': { providers: [] },
}

/** Each call has a folder of its own, so a path in the key would change every one. */
async function keys(changes, flags) {
  const folder = folderWith({ ...project, ...changes })
  const { brands, faults } = await loadBrands({ dir: join(folder, 'brands') })
  expect(faults.filter(({ severity }) => severity === 'error')).toEqual([])
  const inputs = {
    sources: sourcesKey(join(folder, kit)),
    snapshots: [JSON.parse(readFileSync(join(folder, 'lobby.json'), 'utf8'))],
    games: join(folder, 'games.csv'),
    ...flags,
  }
  return Promise.all(brands.map(async (brand) => [brand.id, await brandKey(brand, inputs)]))
}

const original = Object.fromEntries(await keys())
const both = ['demo', 'live']

test.each([
  ['default art', both, { [`${kit}/public/art/a.svg`]: 'b' }],
  ['a source', both, { [`${kit}/src/locales/en.json`]: 'b' }],
  ['a new source', both, { [`${kit}/src/b.ts`]: '' }],
  ['a schema', both, { [`${kit}/schemas/a.yaml`]: 'b' }],
  ['the version', both, { [`${kit}/package.json`]: { version: '1.0.1' } }],
  ['the lock file', both, { 'package-lock.json': '2' }],
  ['a base', ['demo'], { 'brands/_base.json': { currency: 'EUR' } }],
  ['the logo', ['demo'], { 'brands/logo.svg': logo('blue') }],
  ['the catalogue', ['demo'], { 'games.csv': 'name,provider\nEgret,Wren' }],
  ['the adapter', ['live'], { 'brands/adapter.js': `${adapter}\n// note` }],
  ['an import of the adapter', ['live'], { 'brands/token.js': 'export const token = "b"' }],
  [
    'the market',
    ['live'],
    {
      'markets/own.json': {
        ...generic,
        rules: [{ ...generic.rules[0], barredCategories: ['FISH'] }],
      },
    },
  ],
  ['the snapshot', ['live'], { 'lobby.json': { providers: [{ code: 'A' }] } }],
  ['a comment', [], { 'brands/_base.json': '// note\n{ "currency": "USD" }' }],
  ['the docs', [], { [`${kit}/docs/a.md`]: 'a' }],
])('a change to %s gives a new key to %j', async (_, ids, changes) => {
  const changed = (await keys(changes)).filter(([id, key]) => key !== original[id])
  expect(changed.map(([id]) => id)).toEqual(ids)
})

test.each([{ encoding: 'gbk' }, { scale: '1' }])(
  '%o gives a new key to a demo brand',
  async (flags) => {
    const changed = (await keys({}, flags)).filter(([id, key]) => key !== original[id])
    expect(changed.map(([id]) => id)).toEqual(['demo'])
  },
)
