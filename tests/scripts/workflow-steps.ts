import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { packageRoot } from '#integration/paths.ts'
import { brandFile, folderOf } from '#tests/cli/support.ts'
import { writeFiles } from '#tests/write-files.ts'

export const file = join(packageRoot, '.github/workflows/brands.yml')
const { jobs, env: settings } = parse(readFileSync(file, 'utf8'))

function runStep(job, id, options) {
  const { run } = jobs[job].steps.find((step) => step.id === id)
  return spawnSync('bash', ['-eo', 'pipefail', '-c', run], options)
}

const linesOf = (text) => text.split('\n').filter(Boolean)

export const stagedAt = (name) => brandFile('b', { environments: { live: {}, staging: { name } } })

/** Runs the workflow's own step on a repository whose last commit makes these edits. */
export function findAfter(edits, more = {}) {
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
    ...settings,
    NODE: process.execPath,
    MAIN: join(packageRoot, 'src/cli/main.ts'),
    LOBBYKIT: `sh ${temporary}/cli`,
    BASE: 'HEAD~1',
    RUNNER_TEMP: temporary,
    GITHUB_OUTPUT: join(temporary, 'output'),
    GITHUB_STEP_SUMMARY: join(temporary, 'summary'),
    ...more,
  }
  const { status } = runStep('changed', 'find', { cwd, env })
  if (status) return { builds: 'failed' }
  const read = (name) => readFileSync(join(temporary, name), 'utf8')
  const outputs = Object.fromEntries(linesOf(read('output')).map((line) => line.split('=')))
  const { jobs, minutes } = outputs
  const builds = linesOf(read('builds'))
  return { builds, jobs: JSON.parse(jobs), minutes, temporary }
}

/** Runs one job of the matrix, with a shell script in lobbykit's place. */
export function runJob(job, jobs, temporary, script) {
  const cwd = writeFiles(temporary, { fake: script })
  const own = { LOBBYKIT: 'sh fake', JOB: job, JOBS: jobs, RUNNER_TEMP: temporary }
  const env = { ...process.env, ...settings, ...own }
  const { status, stdout } = runStep('smoke', 'check', { cwd, env, encoding: 'utf8' })
  return { status, lines: linesOf(stdout) }
}
