import { cpSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { writeFiles } from '#tests/write-files.ts'
import { buildSmall } from './built-site.ts'
import { brandFile, folderOf, liveSettings, runHere } from './support.ts'

const cwd = folderOf({
  'brands/_base.json': { minimumAge: 18 },
  'brands/based.json': brandFile('based', { extends: './_base.json' }),
  'brands/gone.json': brandFile('gone'),
  'brands/kept.json': brandFile('kept'),
  'brands/live.json': brandFile('live', liveSettings('https://one.example/wps')),
})
const diff = (...args) => runHere(['diff', ...args], { cwd })

beforeAll(async () => {
  await buildSmall(cwd, { out: 'before' })
  cpSync(join(cwd, 'brands'), join(cwd, 'old-brands'), { recursive: true })
  rmSync(join(cwd, 'brands/gone.json'))
  writeFiles(cwd, {
    'brands/_base.json': { minimumAge: 21 },
    'brands/based.json': brandFile('based', { extends: './_base.json', name: 'Renamed' }),
    'brands/kept.json': `// Only a comment\n${JSON.stringify(brandFile('kept'))}`,
    'brands/live.json': brandFile('live', liveSettings('https://two.example/wps')),
    'brands/new.json': brandFile('new'),
  })
  await buildSmall(cwd, { out: 'after' })
  await buildSmall(cwd, { out: 'upgraded', more: { 'm/_assets/more.js': 'x'.repeat(2000) } })
})

test('two builds differ in settings, pages and bytes', async () => {
  const { status, stdout } = await diff('before', 'after')
  expect(status).toBe(0)
  expect(stdout).toMatchInlineSnapshot(`
    "based: changed
      minimumAge        18 → 21
      name              "Name of based" → "Renamed"
      pages changed: 3  /m/home/, /m/noticeDetail/, /m/vi/home/
      bytes             1,278 → 1,278 (0)

    gone: removed

    live: changed
      gatewayUrl  "fingerprint 490ae18ba4d2" → "fingerprint 77f7a6268b1e"
      bytes       1,278 → 1,278 (0)

    new: added

    2 changed, 1 added, 1 removed, 1 same
    "
  `)
})

test('new code shows in the files of a brand whose settings are the same', async () => {
  const [kept, ...others] = JSON.parse((await diff('after', 'upgraded', 'kept', '--json')).stdout)
  expect(others).toEqual([])
  expect(kept).toMatchObject({ status: 'changed', settings: [] })
  expect(kept.output.files).toEqual({ added: ['m/_assets/more.js'], removed: [], changed: [] })
  expect(kept.output.bytes.after - kept.output.bytes.before).toBe(2000)
})

test.each([
  ['old-brands', 'brands', 'based\nlive\nnew\n'],
  ['before', 'brands', 'based\nlive\nnew\n'],
  ['after', 'brands', ''],
  ['before/live', 'after/live', 'live\n'],
])('names what to build between %s and %s', async (before, after, stdout) => {
  expect(await diff(before, after, '--names')).toMatchObject({ status: 0, stdout })
})

test.each([
  [['before'], 2, 'Name two folders'],
  [['befor', 'after'], 1, 'befor is not a folder.'],
  [['before', 'after', 'nobody'], 1, '"nobody" is in neither'],
  [['broken', 'after'], 1, 'lobbykit.json is damaged'],
])('refuses %j', async (args, status, message) => {
  writeFiles(cwd, { 'broken/a/lobbykit.json': '{"pages":' })
  expect(await diff(...args)).toMatchObject({ status, stderr: expect.stringContaining(message) })
})
