import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { packageRoot } from '#integration/paths.ts'
import { brandFile, folderOf, writeFiles } from '#tests/cli/support.ts'
import { needs } from '#tests/needs.ts'

const file = join(packageRoot, '.github/workflows/brands.yml')
const { jobs } = parse(readFileSync(file, 'utf8'))

function runStep(job, id, options) {
  const { run } = jobs[job].steps.find((step) => step.id === id)
  return spawnSync('bash', ['-eo', 'pipefail', '-c', run], options)
}

const stagedAt = (name) => brandFile('b', { environments: { live: {}, staging: { name } } })

/** Runs the workflow's own step on a repository whose last commit makes these edits. */
function groupsAfter(edits, base = 'HEAD~1') {
  const cwd = folderOf()
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd })
  git('init', '-q')
  const first = {
    'brands/_base.json': { minimumAge: 18 },
    'brands/a.json': brandFile('a', { extends: './_base.json' }),
    'brands/b.json': stagedAt('One'),
    'brands/c.json': brandFile('c', { extends: ['./_base.json', '../docs/age.json'] }),
    'docs/age.json': {},
  }
  for (const files of [first, edits]) {
    writeFiles(cwd, files)
    git('add', '.')
    git('commit', '-qm', 'Edit', '--no-gpg-sign')
  }
  const temporary = folderOf({ output: '', cli: `exec "$NODE" "$MAIN" "$@"` })
  const env = {
    ...process.env,
    NODE: process.execPath,
    MAIN: join(packageRoot, 'src/cli/main.ts'),
    LOBBYKIT: `sh ${temporary}/cli`,
    BASE: base,
    BUILDS_PER_JOB: '2',
    RUNNER_TEMP: temporary,
    GITHUB_OUTPUT: join(temporary, 'output'),
    GITHUB_STEP_SUMMARY: join(temporary, 'summary'),
  }
  const { status } = runStep('changed', 'find', { cwd, env })
  return status ? 'failed' : JSON.parse(readFileSync(env.GITHUB_OUTPUT, 'utf8').split('=')[1])
}

const everything = ['a,b', 'b --env live,b --env staging', 'c']

test.each([
  ['a shared base', { 'brands/_base.json': { minimumAge: 21 } }, ['a,c']],
  ['an environment', { 'brands/b.json': stagedAt('Two') }, ['b --env staging']],
  ['a file outside that a brand names', { 'docs/age.json': { minimumAge: 21 } }, ['c']],
  ['docs', { 'docs/x.txt': '', 'README.md': '' }, []],
  ['the lock file', { 'package-lock.json': {} }, everything],
  ['a broken brand', { 'brands/b.json': '{' }, 'failed'],
])('after an edit to %s', (_, edits, groups) => expect(groupsAfter(edits)).toEqual(groups))

test('a first push has no base, so every brand is checked', () => {
  expect(groupsAfter({ 'README.md': '' }, '0'.repeat(40))).toEqual(everything)
})

test('a job checks each of its builds, even after one has failed', () => {
  const cwd = folderOf({ cli: 'echo "$@"; [ "$*" != "build a" ]' })
  const env = { ...process.env, LOBBYKIT: 'sh cli', BUILDS: 'a,b --env live' }
  const { status, stdout } = runStep('smoke', 'check', { cwd, env, encoding: 'utf8' })
  expect([status, ...stdout.trim().split('\n')]).toEqual([
    1,
    'validate a',
    'build a',
    'validate b --env live',
    'build b --env live',
    'smoke b --env live --report smoke/b.live.html --junit smoke/b.live.xml',
  ])
})

const needsActionlint = needs(
  !spawnSync('actionlint', ['-version']).error,
  'actionlint is not on PATH (.ci/run installs it with micromamba)',
)

test('actionlint finds nothing', needsActionlint, () => {
  const { status, stdout } = spawnSync('actionlint', [file], { encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})
