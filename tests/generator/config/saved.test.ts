import { expect, test } from 'vitest'
import { loadBrands } from '#generator/config/load.ts'
import { folderOf, live, load, minimal, reportOn, resolved } from './folder.ts'

const config = {
  ...live,
  name: 'Rồng Vàng',
  features: { REWCEN3: true, CBS3: true },
  theme: { primary: '#00aa55', mode: 'light', tokens: { dark: { scrim: '#00000088' } } },
  currency: 'VND',
  timeZone: 'Asia/Ho_Chi_Minh',
  dialingCodes: ['84', '63', '66'],
  categories: ['RNG', 'FISH'],
}
const clean = JSON.stringify(config, null, 2)
const utf16 = (text) => Buffer.from(text, 'utf16le')

test.each(
  Object.entries({
    'a byte-order mark': `\ufeff${clean}`,
    'UTF-16 LE': utf16(`\ufeff${clean}`),
    'UTF-16 BE': utf16(`\ufeff${clean}`).swap16(),
    'UTF-16 with no mark': utf16(clean),
    CRLF: clean.replaceAll('\n', '\r\n'),
    'CR and a comment': `// ours\n${clean}`.replaceAll('\n', '\r'),
    comments: `/* “ours” {{{ */\n${clean.replaceAll(',\n', ', // it’s so\n')}`,
    'trailing commas': clean.replace(/(\n *[}\]])/g, ',$1'),
    'spaces from a chat app': clean.replace(/^ +/gm, '\u00a0\u200b').replaceAll('": ', '":\u3000'),
    'spaces inside quotes': clean.replace(/"([^"]*)"/g, '" $1\u00a0"'),
    'decomposed accents': clean.normalize('NFD'),
    'other spellings, in another order': {
      ...Object.fromEntries(Object.entries(config).reverse()),
      name: 'Rồng  Vàng',
      languages: ['vi', 'En'],
      features: { cbs3: true, Rewcen3: true },
      theme: { tokens: { dark: { SCRIM: '#0008' } }, mode: 'ＬIGHT', primary: '＃0A5' },
      gateway: { url: 'HTTPS://API.example.com:443/wps/' },
      siteUrl: 'https://WWW.example.com/',
      licence: { number: 'A-1', holder: 'Acme Ltd' },
      currency: 'vnd',
      timeZone: 'asia/ho chi minh',
      dialingCodes: ['+84', 63, '0066'],
      categories: ['rng', 'Fish'],
    },
  }),
)('a file with %s gives the same bytes as a clean one', async (_, content) => {
  const expected = await resolved({ 'acme.json': clean })
  expect(expected.public).toMatchObject({ name: config.name, timeZone: config.timeZone })
  expect(JSON.stringify(await resolved({ 'acme.json': content }))).toBe(JSON.stringify(expected))
})

test.each(['acme.JSON', 'acme.jsonc'])(
  '%s is a brand, and litter beside it is not',
  async (name) => {
    const litter = {
      '._acme.json': '\0',
      'notes.txt': 'x',
      '_unused.json': '{',
      'acme/a.json': '{',
    }
    const { brands } = await load({ [name]: minimal, ...litter })
    expect(brands.map(({ id }) => id)).toEqual(['acme'])
  },
)

test('curly quotes and slashes inside text stay text', async () => {
  const name = '“Joe’s” // <b>'
  expect((await resolved({ 'acme.json': { ...minimal, name } })).public.name).toBe(name)
})

test.each(
  Object.entries({
    'curly quotes': '{\n  “name”: "Acme",\n  "merchantCode": "a1”\n}',
    'single quotes': "{ 'name': 'Acme' }",
    'a bare key': '{ name: "Acme" }',
    'missing commas': '{\n  "name": "Acme"\n  "market": "PH"\n  "currency": "PHP"\n}',
    'a Python boolean': '{ "features": { "CBS3": True } }',
    'a leading zero': '{ "merchantCode": 007 }',
    'a Windows path': '{ "logo": "acme\\logo.png" }',
    'a code fence': '```json\n{}\n```',
    'a cut-off end': '{ "theme": { "primary": "#fff" }',
    'two objects': '{}\n{}',
    'nothing in it': ' \n',
    'a list': '[]',
    'Windows-1252': Buffer.from('{\r\n  "name": "Café"\r\n}', 'latin1'),
    'keys set twice': JSON.stringify(minimal).replace(
      /}$/,
      ',\n"name": "Other",\n"features": { "CBS3": true,\n"cbs3": false } }',
    ),
    'a control character': { ...minimal, name: 'Acme\0' },
    'over 1 MB': JSON.stringify(minimal).padEnd(2 ** 20 + 1),
    'deep nesting': `{"a":${'['.repeat(500_000)}`,
    'other data': Object.fromEntries(Array.from({ length: 20_000 }, (_, i) => [`game${i}`, i])),
  }),
)('a file with %s is refused', async (_, content) => {
  expect(await reportOn(content)).toMatchSnapshot()
})

test('keys of Object.prototype are only unknown keys', async () => {
  const hostile = `"__proto__": { "demo": "yes" }, "constructor": { "demo": "yes" }`
  const { faults } = await load({
    '_base.json': `{ ${hostile}, "features": { ${hostile} }, "messages": { ${hostile} } }`,
    'acme.json': { ...minimal, extends: '_base.json' },
  })
  expect(faults).toHaveLength(6)
  expect({}.demo).toBeUndefined()
})

test('codes and links lose the direction marks that a chat app adds, and a text keeps its own', async () => {
  const brandWith = (mark) =>
    resolved({
      'acme.json': {
        ...minimal,
        theme: { primary: `${mark}#00aa55` },
        contacts: [
          { kind: 'phone', link: `tel:${mark}+971 4 000 0000${mark}`, label: '\u200fاتصل' },
        ],
      },
    })
  const marked = await brandWith('\u202a')
  expect(marked).toEqual(await brandWith(''))
  expect(marked.content.contacts[0].label).toBe('\u200fاتصل')
})

test.each(['2099/02/01', '2099.2.1', '2099-2-01'])('%s has one reading', async (day) => {
  const links = [{ label: 'Shop', link: 'https://shop.example', until: `${day} 18:00` }]
  const { content } = await resolved({ 'acme.json': { ...minimal, footer: { links } } })
  expect(content.footer.links[0].until).toBe('2099-02-01T18:00:00.000Z')
})

test.each([
  ['"logo": "art\\tet.png"', /:2:1 .+ a backslash and the letter after it .+ Write "\/" in paths/],
  ['"currency"："USD"', /:2:11 +： is a full-width mark. Type ":"/],
  ['<<<<<<< HEAD', /:2:1 +This is a merge conflict from git/],
])('%s gets its cause, on its line of a file with doubled CRs', async (line, fault) => {
  const text = JSON.stringify(minimal).replace(/\}$/, `,\r\r\n${line}\r\r\n}`)
  expect(await reportOn(text)).toMatch(fault)
})

test("a market's unknown key is called that", async () => {
  const project = folderOf({
    'brands/acme.json': { ...minimal, market: 'isle' },
    'markets/isle.json': { name: 'Isle', rules: [], remarks: '' },
  })
  const { faults } = await loadBrands({ dir: `${project}/brands` })
  expect(faults[0].message).toMatch(/^remarks is not a known key/)
})
