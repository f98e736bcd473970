import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { folderOf } from '#tests/cli/support.ts'
import { needs } from '#tests/needs.ts'
import { file, findAfter, runJob, stagedAt } from './workflow-steps.ts'

const everything = ['a', 'b', 'b --env live', 'b --env staging', 'c']

test.each([
  ['a shared base', { 'brands/_base.json': { minimumAge: 21 } }, ['a', 'c']],
  ['an environment', { 'brands/b.json': stagedAt('Two') }, ['b --env staging']],
  ['a file outside that a brand names', { 'docs/age.json': { minimumAge: 21 } }, ['c']],
  ['docs', { 'docs/x.txt': '', 'README.md': '' }, []],
  ['the lock file', { 'package-lock.json': {} }, everything],
  ['a broken brand', { 'brands/b.json': '{' }, 'failed'],
])('after an edit to %s', (_, edits, builds) => {
  const found = findAfter(edits)
  expect(found.builds).toEqual(builds)
  if (found.jobs) expect(found.jobs).toEqual([1, 2].slice(0, Math.ceil(builds.length / 4)))
})

test('a first push has no base, so every brand is checked, in as few jobs as are allowed', () => {
  const found = findAfter({ 'README.md': '' }, { BASE: '0'.repeat(40), MOST_JOBS: '1' })
  expect(found).toMatchObject({ builds: everything, jobs: [1], minutes: '35' })
})

test('a scheduled run has no base either, so it builds every brand', () => {
  expect(parse(readFileSync(file, 'utf8')).on.schedule).toHaveLength(1)
  expect(findAfter({ 'README.md': '' }, { BASE: '' }).builds).toEqual(everything)
})

test('a job checks each of its builds, even after one has failed', () => {
  const temporary = folderOf({ builds: 'a\nelsewhere\nb --env live\n' })
  expect(runJob(1, 2, temporary, 'echo "$@"; [ "$1 $2" != "build a" ]')).toEqual({
    status: 1,
    lines: [
      'validate a --brands brands',
      'build a --brands brands',
      '::error::a failed in job 1',
      'validate b --env live --brands brands',
      'build b --env live --brands brands',
      'smoke b --env live --brands brands --report smoke/b.live.html --junit smoke/b.live.xml',
    ],
  })
})

const needsActionlint = needs(
  !spawnSync('actionlint', ['-version']).error,
  'actionlint is not on PATH (.ci/run installs it with micromamba)',
)

test('actionlint finds nothing', needsActionlint, () => {
  const { status, stdout } = spawnSync('actionlint', [file], { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})

test('no job runs a package’s install scripts', () => {
  const installs = readFileSync(file, 'utf8').match(/run: npm (ci|install).*/g)
  expect(installs.filter((line) => !line.includes('--ignore-scripts'))).toEqual([])
})
