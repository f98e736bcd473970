import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageRoot } from '#integration/paths.ts'
import { writeFiles } from '#tests/write-files.ts'
import { brandFile, folderOf, liveSettings, runHere } from './support.ts'

const live = (id, more = {}) => ({
  ...liveSettings('https://api.example/wps'),
  siteUrl: `https://${id}.example`,
  ...more,
})
const logo = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="40" fill="${fill}"/></svg>`
const withEnvironments = (id, environments, more = {}) => brandFile(id, { environments, ...more })
/** It has no name until an environment gives it one. */
const nameless = (name) => withEnvironments('only', { prod: { name } }, { name: undefined })
const market = (value) => ({
  name: 'Own',
  rules: [{ summary: 'Age', minimumAge: value, grade: 'own' }],
})

const project = {
  'brands/_base.json': { environments: { qa: { minimumAge: 18 } } },
  'brands/adapted.json': brandFile(
    'adapted',
    live('adapted', { gateway: { url: 'https://api.example/wps', adapter: './adapter.js' } }),
  ),
  'brands/adapter.js':
    "import { salt } from '../lib/salt.js'\nexport default { encrypt: () => salt }",
  'lib/salt.js': "export const salt = 'one'",
  'brands/based.json': brandFile('based', { extends: './_base.json' }),
  'brands/drawn.json': withEnvironments('drawn', { prod: { logo: '../art/logo.svg' } }),
  'art/logo.svg': logo('red'),
  'brands/grown.json': brandFile('grown'),
  'brands/kept.jsonc': withEnvironments('kept', { dev: {} }),
  'brands/only.json': nameless('One'),
  'brands/ruled.json': brandFile('ruled', { market: 'own' }),
  'markets/own.json': market(18),
  'brands/shrunk.json': withEnvironments('shrunk', { prod: {}, staging: {} }),
}
const before = `${folderOf(project)}/brands`
const edited = (edits) => `${writeFiles(folderOf(project), edits)}/brands`
const diff = (...args) => runHere(['diff', ...args])

const after = edited({
  'brands/_base.json': { environments: { qa: { minimumAge: 21 } } },
  'lib/salt.js': "export const salt = 'two'",
  'art/logo.svg': logo('blue'),
  'brands/grown.json': withEnvironments('grown', { prod: {} }),
  'brands/only.json': nameless('Two'),
  'markets/own.json': market(21),
  'brands/shrunk.json': withEnvironments('shrunk', { prod: {} }),
})

test('whatever reaches a brand in any environment names it, and each build to check', async () => {
  expect(await diff(before, after, '--names')).toMatchObject({
    status: 0,
    stdout: 'adapted\nbased\ndrawn\ngrown\nonly\nruled\nshrunk\n',
  })
  expect((await diff(before, after, '--builds')).stdout.trim().split('\n')).toEqual([
    'adapted',
    'based --env qa',
    'drawn --env prod',
    'grown --env prod',
    'only --env prod',
    'ruled',
  ])
})

test('the report says which environment differs', async () => {
  expect((await diff(before, after, 'only', 'shrunk')).stdout).toMatchInlineSnapshot(`
    "only: changed
      --env prod: name  "One" → "Two"

    shrunk: changed
      --env staging  removed

    2 changed, 0 added, 0 removed, 0 same
    "
  `)
})

test('--env takes one environment, among brands that have others', async () => {
  expect((await diff(before, after, '--names', '--env', 'qa')).stdout).toMatch(
    /^adapted\nbased\nruled\n$/,
  )
  expect(await diff(before, after, '--env', 'stagin')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Did you mean "staging"?'),
  })
})

test.each([
  ['an environment', withEnvironments('kept', { dev: { logo: 'gone.svg' } })],
  [
    'what was valid without one',
    withEnvironments('kept', { dev: { market: 'own' } }, { market: 'gone' }),
  ],
])('an error in %s fails, and the change that mends it passes', async (_, kept) => {
  const broken = edited({ 'brands/kept.jsonc': kept })
  expect(await diff(before, broken, '--builds')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"gone'),
  })
  expect(await diff(broken, before, '--names')).toMatchObject({ status: 0, stdout: 'kept\n' })
})

test('a brand may come to leave a key to its environments', async () => {
  const kept = withEnvironments('kept', { dev: { name: 'Dev' } }, { name: undefined })
  expect(await diff(before, edited({ 'brands/kept.jsonc': kept }), '--builds')).toMatchObject({
    status: 0,
    stdout: 'kept --env dev\n',
  })
})

test('a copy of this checkout does not get each market’s rules twice', async () => {
  const copy = folderOf()
  for (const name of ['brands', 'markets', 'src/generator/markets']) {
    cpSync(join(packageRoot, name), join(copy, name), { recursive: true })
  }
  const answer = await diff(join(copy, 'brands'), join(packageRoot, 'brands'), '--names')
  expect(answer).toMatchObject({ status: 0, stdout: '' })
})
