import { expect, test } from 'vitest'
import { languages } from '#contract/locales.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { problemWith } from '#generator/config/checks/messages.ts'
import { loadBrands } from '#generator/config/load.ts'
import { folderOf, live, load, minimal, reportOn, svg } from './folder.ts'

const theme = (keys) => ({ theme: { ...minimal.theme, ...keys } })
const gateway = (keys) => ({ ...live, gateway: { ...live.gateway, ...keys } })

test.each(
  Object.entries({
    'unknown keys': { merchantcode: 'a', primary: '#fff', zzz: 1, features: { REWCEN: true } },
    'wrong kinds': {
      merchantCode: 7,
      languages: 'EN, VI',
      minimumAge: '21',
      features: { CBS3: 'yes', PTSYS3: 'true' },
      theme: '#fff',
      logo: null,
    },
    'bad values': {
      name: ' ',
      merchantCode: 'a b',
      minimumAge: 16,
      categories: [],
      ...theme({ primary: 'green', accent: '123', preset: 'noen', mode: 'auto' }),
    },
    languages: {
      languages: ['EN', 'en-US', 'Vietnamese', 'XX', 'TY', 'tl-ph'],
      defaultLanguage: 'VI',
      messages: { XX: {} },
    },
    region: { currency: 'XYZ', timeZone: 'Asia/Manilla' },
    'an ambiguous time zone': { timeZone: 'BST', currency: '$' },
    'a live brand with nothing else': { gateway: live.gateway },
    'half a licence': { licence: { holder: 'Acme Ltd', url: 'javascript:alert(1)' } },
    addresses: {
      ...gateway({ url: 'http://10.0.0.1/wps' }),
      siteUrl: 'https://www.example.com/m/',
      cdn: {
        assetHost: 'https://a.example.com; script-src *',
        imageHosts: ['cdn.example.com', 'http://img.example.com', 'https://a.example.com:99999'],
      },
    },
    'gateway settings': gateway({
      paths: { gameLst: '/wps/games', login: '//elsewhere' },
      headers: { token: 'Cookie', merchant: 'language' },
    }),
    'sign-up with no way back in': {
      features: { MOBILENUMPASSREG3: false, MOBILEVERCODELOGIN3: false },
    },
    'a row of a hidden category': { categories: ['RNG'], home: { rows: ['FISHH', 'RNG', 'LIVE'] } },
    'unreadable tokens': theme({
      tokens: {
        light: {
          text: '#eee',
          bg: '#fff',
          surface: '#fff',
          raised: '#fff',
          'primary-soft': '#eee',
          txet: '#000',
        },
      },
    }),
    'a logo on the web': { logo: 'https://example.com/logo.png' },
    'an environment that is not chosen': { environments: { staging: { extends: 'a', name: 1 } } },
  }),
)('%s', async (_, keys) => {
  expect(await reportOn({ ...minimal, ...keys })).toMatchSnapshot()
})

test('missing keys', async () => {
  expect(await reportOn({ theme: {} })).toMatchSnapshot()
})

test('logos that are missing, not images, or too large', async () => {
  const brand = (id, logo) => ({ [`${id}.json`]: { ...minimal, merchantCode: id, logo } })
  const { report } = await load({
    ...brand('a', 'art/Logo.svg'),
    ...brand('b', 'art/text.png'),
    ...brand('c', 'art/huge.svg'),
    ...brand('d', 'art\\logo.svg'),
    'art/logo.svg': svg,
    'art/text.png': 'not a picture',
    'art/huge.svg': svg.replaceAll('"8"', '"9000"'),
  })
  expect(report.split('\n')).toEqual([
    expect.stringMatching(/^brands\/a.json:11:3 .* Did you mean "art\/logo.svg"\?$/),
    expect.stringMatching(/^brands\/b.json:11:3 .* not an SVG, PNG/),
    expect.stringMatching(/^brands\/c.json:11:3 .* 50 megapixels/),
  ])
})

test('a brand may reword every English message, and no other', async () => {
  const english = messagesFor({ messages: {} }, 'en')
  const files = (EN) => ({ 'acme.json': { ...minimal, messages: { EN } } })
  const { brands, report } = await load(files(english))
  expect(report).toBe('')
  expect(Object.keys(brands[0].messages.en)).toEqual(Object.keys(english))
  expect((await load(files({ 'no.such.key': 'Ours' }))).report).toMatchSnapshot()
})

test.each([
  ['a.hello', 'Hi {{ name }}', undefined],
  ['a.games_few', '{{count}} of them', undefined],
  ['a.helo', 'Hi', 'is not a known message. Did you mean "a.hello"?'],
  [
    'a.games',
    'Games',
    'is not a known message. It is a plural: use "a.games_one" or "a.games_other".',
  ],
  [
    'a.hello',
    'Hi {{nmae}}',
    'uses {{nmae}}, which this message is not given. Did you mean "{{name}}"?',
  ],
])('the message %s as %j', (key, text, problem) => {
  const english = { 'a.hello': 'Hello {{name}}', 'a.games_one': 'A game', 'a.games_other': 'Games' }
  expect(problemWith(key, text, new Map(Object.entries(english)))).toBe(problem)
})

test('a brand may list every language, with no warning', async () => {
  const { brands, faults } = await load({ 'acme.json': { ...minimal, languages } })
  expect(faults).toEqual([])
  expect(brands[0].public.languages).toEqual(languages)
})

test('a warning does not stop a brand', async () => {
  const { brands, report } = await load({ 'acme.json': { ...minimal, messages: { TY: {} } } })
  expect(report).toContain('warning: messages.TY is never shown')
  expect(brands).toHaveLength(1)
})

test('clashes are found against brands that were not asked for, whose own faults are not', async () => {
  const other = { ...live, merchantCode: 'ACME01', siteUrl: 'https://WWW.example.com/', zzz: 1 }
  const files = { 'acme.json': live, 'other.json': other, 'broken.json': '{' }
  const { brands, report } = await load(files, { ids: ['acme'] })
  expect(brands).toEqual([])
  expect(report).toMatchSnapshot()
})

test('unsafe, doubled and unknown ids', async () => {
  const names = ['my brand.json', 'nul.json', 'acme.json', 'Acme.jsonc', 'new.json.txt']
  const files = Object.fromEntries(names.map((n, i) => [n, { ...minimal, merchantCode: `m${i}` }]))
  expect((await load(files)).report).toMatchSnapshot()
  expect((await load({ 'acme.json': minimal }, { ids: ['acne'] })).report).toBe(
    'brands  There is no brand "acne". Did you mean "acme"?',
  )
})

test('a folder that is empty or absent', async () => {
  expect((await load({})).report).toContain('The folder has no brand files')
  const { faults } = await loadBrands({ dir: `${folderOf({})}/nope` })
  expect(faults).toMatchObject([{ message: expect.stringContaining('does not exist') }])
})
