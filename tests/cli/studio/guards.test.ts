import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readBrands } from '#cli/brands.ts'
import { brandFile, get } from '#tests/cli/support.ts'
import { writeFiles } from '#tests/write-files.ts'
import { openStudio, png, set, written } from './support.ts'

const writes = [
  'brands',
  'uploads',
  ...['check', 'review', 'save', 'build'].map((it) => `brands/jade/${it}`),
]
const reads = ['brands/jade', 'files?path=a.md', 'uploads/a']

test.each([
  ['no origin', {}],
  ['another site', { origin: 'http://other.test' }],
  ['another name for this machine', { origin: 'http://other.test', host: 'other.test' }],
])('a write with %s is refused', async (_, headers) => {
  const { port } = await openStudio()
  for (const path of writes)
    expect((await get(port, `/api/${path}`, headers, 'POST')).status).toBe(403)
})

test.each([
  ['another name for this machine', { host: 'other.test' }],
  ['a proxy', { 'x-forwarded-for': '192.0.2.1' }],
  ['another site’s page', { 'sec-fetch-site': 'cross-site' }],
])('no file is shown through %s', async (_, headers) => {
  const { port } = await openStudio({ 'jade.json': written, 'a.md': 'Ours' })
  for (const path of reads) expect((await get(port, `/api/${path}`, headers)).status).toBe(403)
})

test('another device sees only the sites that are served', async () => {
  const files = { 'jade.json': brandFile('jade', { environments: { qa: {} } }) }
  const { dir, port, studio, write } = await openStudio(files, { env: 'qa' })
  await studio.sites.serve(await readBrands({ dir }))
  write({ 'jade.json': '{', 'ruby.json': brandFile('ruby') })
  const { text } = await get(port, '/api/brands', { 'x-forwarded-for': '192.0.2.1' })
  expect(JSON.parse(text)).toEqual({
    editable: false,
    login: expect.any(String),
    brands: [{ id: 'jade', name: 'Name of jade', errors: 0, site: expect.any(Object) }],
  })
})

async function openWithLinks() {
  const opened = await openStudio({
    'jade.json': written,
    'ruby.json': brandFile('ruby'),
    '.hidden/a.md': 'a',
  })
  const { top, dir } = opened
  writeFiles(top, { 'outside/a.md': '# Theirs' })
  symlinkSync(join(top, 'outside'), join(dir, 'folder'))
  symlinkSync(join(top, 'outside/a.md'), join(dir, 'link.md'))
  symlinkSync(join(top, 'outside/new.md'), join(dir, 'broken.md'))
  symlinkSync('ruby.json', join(dir, 'ruby.md'))
  return opened
}

test.each([
  '../outside/a.md',
  'jade/../../outside/a.md',
  '..\\outside\\a.md',
  '<top>/outside/a.md',
  'folder/a.md',
  'folder/new.md',
  'link.md',
  'broken.md',
  'ruby.md',
  'ruby.json',
  'jade/new.JSON',
  '.hidden/a.md',
  'a.json:b.md',
  '',
])('%j is neither shown nor written', async (given) => {
  const { top, save, request, text } = await openWithLinks()
  const path = given.replace('<top>', top)
  const files = { [path]: { text: '# Mine', seen: null } }
  expect((await save([set('pages.about', path)], { files, winner: 'studio' })).status).toBe(403)
  expect((await request(`files?${new URLSearchParams({ path })}`)).status).toBe(403)
  expect([readdirSync(join(top, 'outside')), text('link.md'), text()]).toEqual([
    ['a.md'],
    '# Theirs',
    written,
  ])
})

test('a script is shown as plain text, and never written', async () => {
  const { request, save, upload } = await openStudio({ 'jade.json': written, 'a.js': 'export {}' })
  const shown = await request('files?path=a.js')
  expect([shown.headers.get('content-type'), await shown.text()]).toEqual([
    'text/plain; charset=utf-8',
    'export {}',
  ])
  for (const file of [{ text: '', seen: null }, await upload('picture', 'a.png', await png())]) {
    expect((await save([set('gateway.adapter', 'b.js')], { files: { 'b.js': file } })).status).toBe(
      403,
    )
  }
  expect((await request('files?path=b.js')).status).toBe(404)
})

test('an SVG is served so that it can run nothing', async () => {
  const { request } = await openStudio({ 'jade.json': written, 'a.svg': '<svg/>' })
  const { headers } = await request('files?path=a.svg')
  expect(Object.fromEntries(headers)).toMatchObject({
    'content-type': 'image/svg+xml',
    'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
    'x-content-type-options': 'nosniff',
  })
})

test.each([
  ['the calls of an older page', JSON.stringify({ seen: {}, changes: {} })],
  [
    'an unknown step',
    JSON.stringify({ seen: {}, files: {}, edits: [{ op: 'copy', path: ['a'] }] }),
  ],
  ['a body that was cut short', '{"seen":'],
])('it refuses %s', async (_, body) => {
  const { call } = await openStudio()
  expect(await call('brands/jade/save', body)).toEqual({
    status: 400,
    message: 'This page is out of date. Reload it.',
  })
})
