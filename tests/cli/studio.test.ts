import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { readBrands } from '#cli/brands.ts'
import { listen } from '#cli/server/listen.ts'
import { studioHandler } from '#cli/studio/app.ts'
import { studioBrand } from '#cli/studio/editor.ts'
import { writeFiles } from '#tests/write-files.ts'
import { brandFile, folderOf, liveSettings } from './support.ts'

const written = [
  '{',
  '\t// Agreed with the designer.',
  '\t"theme": { "primary": "#0a7d5a" /* jade */ },',
  '\t"name": "Jade",',
  '\t"features": { "rewcen3": false },',
  '\t"merchantCode": "jade01",',
  '\t"languages": ["EN"],',
  '}',
  '',
].join('\r\n')

async function open(files = { 'jade.json': written }, env = undefined) {
  const dir = folderOf(files)
  const [brand] = await readBrands({ dir, env })
  const shown = studioBrand({ brand, port: 1 })
  const rebuilt = []
  const rebuild = async (brand) => rebuilt.push(brand.public.name)
  const { port, close } = await listen(
    studioHandler([{ brand, port: 1 }], '', { brands: dir, env, rebuild }),
  )
  onTestFinished(close)
  const origin = `http://127.0.0.1:${port}`
  const post = (action, changes, { headers = { origin }, seen = shown } = {}) =>
    new Promise((resolve) => {
      const sent = request(
        `${origin}/api/brands/jade/${action}`,
        { method: 'POST', headers },
        async (answer) =>
          resolve({ status: answer.statusCode, ...JSON.parse((await answer.toArray()).join('')) }),
      )
      sent.end(JSON.stringify({ seen, changes }))
    })
  return { dir, post, rebuilt, text: () => readFileSync(join(dir, 'jade.json'), 'utf8') }
}

test('a save changes only what was edited, and rebuilds the brand', async () => {
  const { post, rebuilt, text } = await open()
  const changes = { name: 'Jade "2"', theme: { primary: '#ff0000' }, features: { REWCEN3: true } }
  expect(await post('check', changes)).toMatchObject({ messages: [], brand: changes })
  expect(text()).toBe(written)
  await post('save', changes)
  const expected = written
    .replace('#0a7d5a', '#ff0000')
    .replace('"Jade"', '"Jade \\"2\\""')
    .replace('false', 'true')
  expect([text(), rebuilt]).toEqual([expected, ['Jade "2"']])
})

test('new keys are added, and the comments stay', async () => {
  const { post, text } = await open()
  const { brand } = await post('save', { languages: ['vi', 'fil'], theme: { preset: 'royal' } })
  expect(brand).toMatchObject({ languages: ['vi', 'fil'], theme: { preset: 'royal' } })
  expect(text()).toMatch(/Agreed with the designer.*jade \*\/.*"name".*"TL-PH"/s)
})

test('an invalid change gets the validator’s message, and nothing is written', async () => {
  const { post, rebuilt, text } = await open()
  const { messages, brand } = await post('save', { theme: { primary: 'greenish' } })
  expect(messages).toEqual([expect.stringMatching(/jade\.json:3:\d+ .*greenish/)])
  expect([brand, text(), rebuilt]).toEqual([undefined, written, []])
})

test('a language added by hand stays, as do the order, spelling and comments of the list', async () => {
  const listing = (languages) => written.replace('["EN"]', `${languages}, "defaultLanguage": "EN"`)
  const { dir, post, text } = await open({ 'jade.json': listing('["TY", "EN", "JA"]') })
  writeFiles(dir, { 'jade.json': listing('["TY", /* new */ "th", "EN", "JA"]') })
  chmodSync(join(dir, 'jade.json'), 0o640)
  await post('save', { languages: ['en', 'fil', 'vi'] })
  expect(text()).toBe(listing('["TY", /* new */ "th", "EN", "VI"]'))
  expect([statSync(join(dir, 'jade.json')).mode & 0o777, readdirSync(dir)]).toEqual([
    0o640,
    ['jade.json'],
  ])
})

test('a change that was undone in Studio overwrites nothing', async () => {
  const { dir, post, text } = await open()
  const byHand = written.replace('Jade', 'Hand').replace('false', 'true')
  writeFiles(dir, { 'jade.json': byHand })
  await post('save', { name: 'Jade', features: { REWCEN3: false }, languages: ['en'] })
  expect(text()).toBe(byHand)
})

const base = { theme: { preset: 'neon' }, languages: ['EN', 'VI', 'TH'] }
const jade = brandFile('jade', { extends: './_base.json', languages: undefined })

test.each([
  ['the name', { 'jade.json': { ...jade, name: 'Hand' } }, { name: 'Mine' }, { name: 'Hand' }],
  [
    'a base',
    { '_base.json': { ...base, theme: { preset: 'royal' } } },
    { theme: { preset: 'fresh' } },
    { theme: { preset: 'royal' } },
  ],
  [
    'the default language',
    { 'jade.json': { ...jade, defaultLanguage: 'TH' } },
    { languages: ['vi', 'en', 'th'] },
    { languages: ['th', 'en', 'vi'] },
  ],
  [
    'a default that Studio removes',
    { 'jade.json': { ...jade, defaultLanguage: 'TH' } },
    { languages: ['en', 'vi'] },
    { languages: ['th', 'en', 'vi'] },
  ],
])(
  'a clash over %s is refused, and either side can then be kept',
  async (_, byHand, mine, theirs) => {
    const { dir, post, rebuilt, text } = await open({ '_base.json': base, 'jade.json': jade })
    writeFiles(dir, byHand)
    const before = text()
    const other = { features: { REWCEN3: false } }
    const { messages, brand, choices } = await post('save', { ...mine, ...other })
    expect(messages).toEqual([
      expect.stringMatching(/^Not saved/),
      expect.stringMatching(/in the file, and .* here/),
    ])
    expect([brand, text(), rebuilt]).toEqual([undefined, before, []])
    expect((await post('check', choices.file.changes, choices.file)).brand).toMatchObject({
      ...theirs,
      ...other,
    })
    expect((await post('save', choices.studio.changes, choices.studio)).brand).toMatchObject({
      ...mine,
      ...other,
    })
  },
)

test('two tabs that save at once keep each other’s work', async () => {
  const { post } = await open()
  const answers = await Promise.all([
    post('save', { name: 'One', languages: ['en', 'vi'] }),
    post('save', { name: 'Two' }),
    post('save', { languages: ['en', 'th'] }),
  ])
  expect(answers.filter(({ choices }) => choices)).toHaveLength(1)
  expect((await post('check', {})).brand.languages).toContain('th')
})

test.each(['jade.json', '_base.json'])(
  'a change to %s during the save is not overwritten',
  async (name) => {
    const gateway = { url: 'https://api.example/wps', adapter: './adapter.js' }
    const files = {
      '_base.json': base,
      'jade.json': { ...jade, ...liveSettings(gateway.url), gateway },
    }
    const { dir, post, text } = await open({ ...files, 'adapter.js': 'export default {}' })
    // Validating runs the adapter, which so gets to write between Studio's read and its write.
    const changed = JSON.stringify({ ...files[name], minimumAge: 21 })
    const write = `writeFileSync(${JSON.stringify(join(dir, name))}, ${JSON.stringify(changed)})`
    writeFiles(dir, {
      'adapter.js': `globalThis.process.getBuiltinModule('fs').${write}\nexport default {}`,
    })
    expect(await post('save', { name: 'Mine' })).toMatchObject({ canRetry: true })
    expect([readFileSync(join(dir, name), 'utf8'), text().includes('Mine')]).toEqual([
      changed,
      false,
    ])
    expect((await post('save', { name: 'Mine' })).brand.name).toBe('Mine')
  },
)

test('under --env, a value that the environment overrides is changed there', async () => {
  const plain = brandFile('jade', { languages: ['EN', 'TH'] })
  const environments = { qa: { name: 'QA', languages: ['EN'] } }
  const { post, text } = await open({ 'jade.json': { ...plain, environments } }, 'qa')
  await post('save', { name: 'Test', languages: ['vi', 'en'] })
  expect(JSON.parse(text())).toEqual({
    ...plain,
    environments: { qa: { name: 'Test', languages: ['EN', 'VI'], defaultLanguage: 'VI' } },
  })
})

test.each([
  ['no origin', {}],
  ['another site', { origin: 'http://other.test' }],
  ['another name for this machine', { origin: 'http://other.test', host: 'other.test' }],
])('a write with %s is refused', async (_, headers) => {
  const { post, text } = await open()
  expect([(await post('save', { name: 'Taken' }, { headers })).status, text()]).toEqual([
    403,
    written,
  ])
})
