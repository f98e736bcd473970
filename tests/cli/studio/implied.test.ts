import { expect, test } from 'vitest'
import { fixedBy } from '#cli/studio/fixed.ts'
import { impliedBy } from '#cli/studio/implied.ts'
import { applyEdits } from '#contract/json-edit.ts'
import { checkBrands } from '#generator/config/load.ts'
import { themeCss } from '#generator/theme/css.ts'
import {
  folderOf,
  legalPages,
  live,
  minimal,
  reportOn,
  resolved,
} from '#tests/generator/config/folder.ts'

async function draftOf(brand, env?) {
  const { checked } = await checkBrands({ dir: folderOf({ 'acme.json': brand }), env })
  return checked[0].draft
}

const byKey = (list) => Object.fromEntries(list.map(({ path, value }) => [path.join('.'), value]))
const impliedIn = async (brand, env?) => byKey(impliedBy(await draftOf(brand, env)))

test.each([
  ['a demo', minimal],
  [
    'a demo in a market',
    { ...minimal, market: 'PH', theme: { primary: '#c2185b', preset: 'neon' } },
  ],
  [
    'a live brand',
    { ...live, features: { MISSION: false }, gateway: { ...live.gateway, lacks: ['vip', 'blog'] } },
  ],
])('writing out every default of %s changes nothing', async (_, brand) => {
  // A demo is warned of tools that it writes, since only a platform has any.
  const implied = impliedBy(await draftOf(brand)).filter(({ path }) => path[0] !== 'gateway')
  const edits = implied.map((it) => ({ op: 'set', ...it }))
  const [before, after] = await Promise.all(
    [brand, applyEdits(brand, edits)].map((it) => resolved({ 'acme.json': it })),
  )
  expect(implied.length).toBeGreaterThan(90)
  expect(after.public).toEqual(before.public)
  expect(after.content.payments).toEqual(before.content.payments)
  expect([after.indexed, after.regions]).toEqual([before.indexed, before.regions])
  expect(themeCss(after.theme)).toBe(themeCss(before.theme))
})

test('the stock tabs and menu have only what the brand has', async () => {
  const stock = await impliedIn(minimal)
  expect(stock['navigation.tabs']).toEqual(['home', 'promotions', 'hall', 'vip', 'menu'])
  expect(stock['navigation.menu']).toContain('missions')
  const less = await impliedIn({
    ...minimal,
    features: { MISSION: false },
    gateway: { lacks: ['vip'] },
  })
  expect(less['navigation.tabs']).toEqual(['home', 'promotions', 'hall', 'menu'])
  expect(less['navigation.menu']).not.toContain('missions')
})

test('a stock tab still leads to its screen when a page has its name', async () => {
  const implied = await impliedIn({ ...minimal, pages: { vip: legalPages.terms } })
  expect(implied['navigation.tabs'][3]).toEqual({ link: '/m/vip-club/' })
})

test('a written value has the default that a reset would give it', async () => {
  const theme = { ...minimal.theme, tokens: { dark: { header: '#ffd400' } } }
  const written = await impliedIn({
    ...minimal,
    market: 'ph',
    minimumAge: 25,
    currency: 'EUR',
    theme,
  })
  const plain = await impliedIn(minimal)
  expect(written).toMatchObject({ minimumAge: 21, currency: 'PHP', timeZone: 'Asia/Manila' })
  expect(written['theme.tokens.dark.header']).toBe(plain['theme.tokens.dark.header'])
  expect(written['theme.tokens.dark.on-header']).not.toBe(plain['theme.tokens.dark.on-header'])
})

test('a live brand is not given a demo’s currency, or a test site a place in search', async () => {
  const brand = { ...live, environments: { staging: { seo: { index: true } } } }
  expect(await impliedIn(brand)).not.toHaveProperty('currency')
  expect((await impliedIn(brand))['seo.index']).toBe(true)
  expect((await impliedIn(brand, 'staging'))['seo.index']).toBe(false)
})

test('a draft with errors has the defaults that do not rest on them', async () => {
  const implied = await impliedIn({
    languages: ['XX'],
    theme: { primary: 'reddish' },
    market: 'xx',
  })
  expect(implied.categories).toContain('RNG')
  expect(Object.keys(implied).filter((key) => /^(theme|defaultLanguage)/.test(key))).toEqual([])
})

test('a market’s rule is given at each field that it bears on, with its source', async () => {
  const fixed = fixedBy(await draftOf({ ...minimal, market: 'BR' }))
  expect(fixed).toContainEqual({
    path: ['siteUrl'],
    rule: 'Sites run only on .bet.br domains.',
    market: 'Brazil',
    source: expect.stringMatching(/^https:/),
  })
  expect(byKey(fixed)).toMatchObject({ 'rules.signUpOffers': false, payments: undefined })
  expect(fixedBy(await draftOf(minimal))).toEqual([])
})

test.each(['br', 'gb', 'ph'])(
  'a value that %s fixes is the only one that passes',
  async (market) => {
    const brand = { ...minimal, market, signUp: { fields: { cpf: { type: 'cpf', label: 'CPF' } } } }
    const others = { cpf: 'text', registration: 'deposit' }
    const fixed = fixedBy(await draftOf(brand)).filter((it) => 'value' in it)
    expect(fixed.length).toBeGreaterThan(0)
    for (const { path, value, rule } of fixed) {
      const reportWith = (it) => reportOn(applyEdits(brand, [{ op: 'set', path, value: it }]))
      expect(await reportWith(value)).toBe('')
      expect(await reportWith(others[value] ?? !value)).toContain(rule.slice(0, -1))
    }
  },
)
