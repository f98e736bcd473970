import { expect, test } from 'vitest'
import { categoryNames } from '#contract/categories.ts'
import { loadBrands } from '#generator/config/load.ts'
import { live, load, minimal, resolved } from './folder.ts'

const site = async (config) => (await resolved({ 'acme.json': config })).public

test('four keys give a demo brand with every default', async () => {
  const brand = await resolved({ 'acme.json': minimal })
  expect(brand.theme).toEqual({
    primary: '#00aa55',
    mode: 'dark',
    preset: 'classic',
    tokens: { dark: {}, light: {} },
  })
  expect(brand.public).toMatchObject({
    demo: true,
    languages: ['vi', 'en'],
    defaultLanguage: 'vi',
    features: { REWCEN3: false, PTSYS3: false, CBS3: false, MISSION: true },
    gateway: {
      base: '/wps',
      headers: { token: 'Authorization', merchant: 'Merchant', language: 'Language' },
      timeouts: { read: 10_000, write: 20_000 },
    },
    minimumAge: 18,
    currency: 'USD',
    timeZone: 'UTC',
    dialingCodes: ['84'],
    home: { rows: ['RNG', 'LIVE', 'FISH', 'NEW', 'PVP'] },
    categories: categoryNames,
    pageSizes: { list: 15, home: 20, lobby: 16, hot: 12, vendors: 9, recent: 15, search: 9 },
  })
  expect(brand.content.payments.map(({ kind }) => kind)).toEqual(['bank', 'debit', 'ewallet', 'qr'])
})

test('a live brand shows no cockfights, and claims no payments unless it lists them', async () => {
  const brand = await resolved({ 'acme.json': live })
  expect(brand).toMatchObject({
    gatewayUrl: live.gateway.url,
    siteUrl: live.siteUrl,
    market: 'generic',
  })
  expect(brand.public).toMatchObject({ demo: false, licence: live.licence })
  expect(brand.content.payments).toEqual([])
  expect(brand.public.categories).toEqual(categoryNames.filter((name) => name !== 'COCKFIGHT'))
  const own = { categories: ['SPORTS', 'FISH'] }
  const paying = await resolved({ 'acme.json': { ...live, payments: ['qr'] } })
  expect(paying.content.payments).toEqual([{ kind: 'qr' }])
  expect(await site({ ...live, ...own })).toMatchObject({ ...own, home: { rows: ['FISH'] } })
})

test('the gateway’s address is public only when browsers call it', async () => {
  expect(JSON.stringify(await site(live))).not.toContain('api.example.com')
  const direct = await site({ ...live, gateway: { ...live.gateway, direct: true } })
  expect(direct.gateway.base).toBe(live.gateway.url)
})

test('a platform’s dialect applies to a live brand and never to the sandbox', async () => {
  const dialect = {
    headers: { token: 'X-Token' },
    languages: { TY: 'TL' },
    timeouts: { read: 500 },
  }
  expect((await site({ ...live, gateway: { ...live.gateway, ...dialect } })).gateway).toMatchObject(
    {
      headers: { token: 'X-Token', merchant: 'Merchant' },
      languages: { fil: 'TL' },
      timeouts: { read: 500, write: 20_000 },
    },
  )
  const { brands, report } = await load({ 'acme.json': { ...minimal, gateway: dialect } })
  expect(report).toContain('warning: gateway has no url')
  expect(brands[0].public.gateway.headers.token).toBe('Authorization')
  expect(brands[0].public.gateway.timeouts.read).toBe(500)
})

test.each([
  [{ languages: ['EN'] }, ['1', '44']],
  [{ languages: ['EN', 'TY'] }, ['63']],
  [{ languages: ['TY', 'VI'], defaultLanguage: 'VI' }, ['84', '63']],
  [{ languages: ['ES'], currency: 'ARS' }, ['54', '52', '34']],
  [{ languages: ['EN'], currency: 'INR' }, ['91', '1', '44']],
])('dialing codes follow %j', async (keys, codes) => {
  expect((await site({ ...minimal, ...keys })).dialingCodes).toEqual(codes)
})

test.each([
  [{ languages: ['ES', 'EN'], currency: 'MXN' }, { es: 'MX' }],
  [
    { languages: ['EN', 'HI'], currency: 'INR' },
    { en: 'IN', hi: 'IN' },
  ],
  [{ languages: ['PT'], market: 'br' }, { pt: 'BR' }],
  [{ languages: ['PT', 'ES'], currency: 'EUR' }, { pt: 'PT' }],
  [{ languages: ['ES'], currency: 'USD' }, {}],
  [{ languages: ['ES'], currency: 'MXN', regions: { es: ' es-ar' } }, { es: 'AR' }],
])('regions follow %j', async (keys, regions) => {
  expect((await resolved({ 'acme.json': { ...minimal, ...keys } })).regions).toEqual(regions)
})

test.each([
  [{ regions: { EN: 'UK' } }, 'regions.EN is "UK", which is no country. Did you mean "GB"?'],
  [{ regions: { EN: 'India' } }, 'a two-letter country code'],
  [{ regions: 'MX' }, 'such as {"ES":"MX"}'],
  [{ regions: { ES: 'MX' } }, 'warning: regions.ES is never used'],
  [{ languages: ['es-MX'] }, 'Its country goes in "regions": { "ES": "MX" }.'],
])('%j is explained', async (keys, text) => {
  expect((await load({ 'acme.json': { ...minimal, ...keys } })).report).toContain(text)
})

test('a brand need not have every language that its base gives a region', async () => {
  const { brands, report } = await load({
    'acme.json': { ...minimal, languages: ['ES', 'EN'], regions: { ES: 'MX', EN: 'IN' } },
    'india.json': { extends: 'acme.json', name: 'India', merchantCode: 'in01', languages: ['EN'] },
  })
  expect(report).toBe('')
  expect(brands.map(({ regions }) => regions)).toEqual([{ es: 'MX', en: 'IN' }, { en: 'IN' }])
})

test('the bundled brands have no fault, and unlike presets', async () => {
  const ids = ['breeze', 'kimlong', 'lotus', 'volt']
  const { brands, faults } = await loadBrands({ dir: 'brands', ids })
  expect(faults).toEqual([])
  expect(brands.map(({ theme }) => theme.preset)).toEqual(['fresh', 'royal', 'classic', 'neon'])
})
