import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageRoot } from '#integration/paths.ts'
import { brandFile, liveSettings } from '#tests/cli/support.ts'
import { openStudio, png, written } from './support.ts'

const copy = { id: 'ruby', name: 'Ruby', copyOf: 'jade' }

test('the first brand makes the folder, and one with errors does not', async () => {
  const { dir, call } = await openStudio({})
  expect((await call('brands')).brands).toEqual([])
  expect((await call('brands', { id: 'ruby', name: 'Ruby', primary: 'reddish' })).status).toBe(400)
  expect(existsSync(dir)).toBe(false)
  const given = { name: 'Ruby', languages: ['vi', 'en'] }
  expect(await call('brands', { id: 'ruby', primary: '#c00', ...given })).toMatchObject({
    file: 'ruby.json',
    own: { ...given, merchantCode: 'ruby', theme: { primary: '#cc0000' } },
  })
  expect((await call('brands')).brands).toEqual([{ id: 'ruby', name: 'Ruby', errors: 0 }])
})

test.each(['JADE', '../ruby', '_ruby', 'con', ''])('the id %j is refused', async (id) => {
  const { call, listing } = await openStudio()
  expect([(await call('brands', { ...copy, id })).status, listing()]).toEqual([400, ['jade.json']])
})

test('a new brand gets a merchant code that is free', async () => {
  const { call } = await openStudio()
  expect((await call('brands', { id: 'jade01', name: 'One' })).own.merchantCode).toBe('jade01-2')
})

test('a copy has the text and the files of its source, under its own name', async () => {
  const pages = '"pages": { "a": "./jade/a.{lang}.md", "b": "jade2/b.md" }, "logo": "jade/logo.png"'
  const source = written.replace('"name"', `${pages},\r\n\t"name"`)
  const { call, text, listing } = await openStudio({
    'jade.json': source,
    'jade/logo.png': await png(),
    'jade/a.en.md': '# A\n\n![a](art/a.png)',
    'jade/art/a.png': await png(),
    'jade/.DS_Store': '',
    'jade2/b.md': '# B',
  })
  await call('brands', copy)
  expect(text('ruby.json')).toBe(
    source.replaceAll('jade/', 'ruby/').replace('"Jade"', '"Ruby"').replace('jade01', 'ruby'),
  )
  expect(listing().filter((name) => name.startsWith('ruby/'))).toEqual(
    ['a.en.md', 'art', 'art/a.png', 'logo.png'].map((name) => `ruby/${name}`),
  )
  expect((await call('brands')).brands.map(({ errors }) => errors)).toEqual([0, 0])
})

test('a copy of a live brand is a demo, with nothing that ties it to the original', async () => {
  const { call } = await openStudio({
    'jade.json': brandFile('jade', {
      ...liveSettings('https://api.example/wps'),
      tracking: { gtm: { id: 'GTM-ABC123' } },
      environments: {
        qa: {
          merchantCode: 'qa',
          siteUrl: 'https://qa.example',
          gateway: { url: 'https://qa.example/wps', lacks: ['blog'] },
        },
      },
    }),
  })
  const { own } = await call('brands', copy)
  const kept = 'name merchantCode languages theme market currency timeZone pages environments'
  expect(Object.keys(own)).toEqual(kept.split(' '))
  expect(own.environments).toEqual({ qa: { gateway: { lacks: ['blog'] } } })
})

test('a copy of a brand that uses every key has no errors', async () => {
  const { top, call } = await openStudio({})
  cpSync(join(packageRoot, 'tests/compatibility/fixtures/0.2.0/operator'), top, { recursive: true })
  expect((await call('brands', { ...copy, copyOf: 'harbour' })).message).toBeUndefined()
  const { brands } = await call('brands')
  expect(brands.filter(({ errors }) => errors > 0)).toEqual([])
})

test.each([
  ['a name that is wrong', {}, { name: ' ' }, /name/i],
  [
    'another file in its folder',
    { 'jade/a.md': 'a', 'jade/b.md': 'b', 'ruby/b.md': 'c' },
    {},
    /b\.md exists/,
  ],
  [
    'an address that it would inherit',
    {
      '_base.json': { environments: { qa: { siteUrl: 'https://qa.example' } } },
      'jade.json': brandFile('jade', { extends: '_base.json' }),
    },
    {},
    /qa\.example/,
  ],
])('a copy with %s leaves nothing behind', async (_, files, given, reason) => {
  const { call, listing } = await openStudio({ 'jade.json': written, ...files })
  const before = listing()
  expect(await call('brands', { ...copy, ...given })).toEqual({
    status: 400,
    message: expect.stringMatching(reason),
  })
  expect(listing()).toEqual(before)
})
