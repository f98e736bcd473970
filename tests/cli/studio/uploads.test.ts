import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageRoot } from '#integration/paths.ts'
import { openStudio, png, set, written } from './support.ts'

const MB = 1024 * 1024
const font = readFileSync(
  join(
    packageRoot,
    'node_modules/@fontsource/chakra-petch/files/chakra-petch-latin-500-normal.woff2',
  ),
)
const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>'

test.each([
  ['picture', 'C:\\Ảnh\\Tết đỏ (1).JPG', await png(), 'tet-do-1.png'],
  ['logo', '../标志.svg', svg, 'picture.svg'],
  ['icon', 'con.png', await png(), 'picture.png'],
  ['font', 'Chakra.ttf', font, 'chakra.woff2'],
  ['markdown', 'Terms.TXT', '# Terms', 'terms.md'],
  ['stylesheet', 'brand.css', 'a{}', 'brand.css'],
])('a %s called %s gets a safe name, by its content', async (kind, name, bytes, safe) => {
  const { upload, request, listing } = await openStudio()
  const answer = await upload(kind, name, bytes)
  expect([answer.name, listing()]).toEqual([safe, ['jade.json']])
  const back = await (await request(`uploads/${answer.upload}`)).arrayBuffer()
  expect(Buffer.from(back)).toEqual(Buffer.from(bytes))
})

test('a name is free in the folder and among the uploads, unless the bytes are the same', async () => {
  const { upload } = await openStudio({ 'jade.json': written, 'jade/Logo.png': await png() })
  const names = []
  for (const colour of ['red', 'blue', 'green', 'blue']) {
    names.push((await upload('logo', 'logo.png', await png(colour))).name)
  }
  expect(names).toEqual(['Logo.png', 'logo-2.png', 'logo-3.png', 'logo-2.png'])
})

test.each([
  ['picture', 'a.png', '%PDF-1.7', /a PDF/],
  ['picture', 'a.png', (await png()).subarray(0, 60), /damaged/],
  ['picture', 'a.png', Buffer.of(), /is empty/],
  ['font', 'a.woff2', await png(), /not a font/],
  ['markdown', 'a.md', await png(), /not plain text/],
  ['markdown', 'a.docx', 'PK', /Choose a \.md/],
  ['script', 'a.js', 'export {}', /takes only/],
  ['adapter', 'a.js', 'export {}', /takes only/],
])('a wrong %s is refused, with the reason', async (kind, name, bytes, reason) => {
  const { studio, upload } = await openStudio()
  await upload('markdown', 'kept.md', '# Kept')
  expect(await upload(kind, name, bytes)).toEqual({
    status: 400,
    message: expect.stringMatching(reason),
  })
  expect(readdirSync(join(studio.staging.folder, 'uploads'))).toHaveLength(1)
})

test.each([
  ['picture', 10],
  ['font', 2],
  ['markdown', 1],
])('a %s over %i MB is refused, whether or not its size is stated', async (kind, limit) => {
  const { upload } = await openStudio()
  const bytes = Buffer.alloc(limit * MB + 1, 'a')
  for (const body of [bytes, new Blob([bytes]).stream()]) {
    expect(await upload(kind, 'a.md', body)).toEqual({
      status: 413,
      message: expect.stringContaining(`up to ${limit} MB`),
    })
  }
})

test('an upload from an earlier run is a fault of its value, and stops nothing once replaced', async () => {
  const { save } = await openStudio()
  const files = { 'a.png': { upload: `${'0'.repeat(32)}.png` } }
  expect((await save([set('logo', 'a.png')], { files })).problems).toMatchObject([
    { path: ['logo'] },
  ])
  expect((await save([set('name', 'Ours')], { files })).saved.own.name).toBe('Ours')
})

test('one run takes up to 200 MB', async () => {
  const { upload } = await openStudio()
  const picture = await png()
  const send = (fill) =>
    upload('picture', 'a.png', Buffer.alloc(10 * MB, fill).fill(picture, 0, picture.length))
  for (let count = 0; count < 20; count++) expect((await send(count)).status).toBe(200)
  expect([(await send(20)).status, (await send(0)).status]).toEqual([413, 200])
})

test('a typed text has the limit of an uploaded one', async () => {
  const { check } = await openStudio()
  const files = { 'a.md': { text: 'a'.repeat(MB + 1), seen: null } }
  expect((await check([], { files })).status).toBe(413)
})
