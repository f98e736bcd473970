import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { folderOf, minimal } from '#tests/generator/config/folder.ts'

const launcher = resolve('scripts/launcher.js')
const validate = (cwd, ...args) =>
  spawnSync(process.execPath, [launcher, 'validate', ...args], {
    cwd,
    env: { ...process.env, INIT_CWD: cwd },
    encoding: 'utf8',
  })

const files = {
  'brands/acme.json': minimal,
  'brands/bad.json': { ...minimal, merchantCode: 'bad', features: { REWCEN: true } },
}
const message = 'features.REWCEN is not a known flag. Did you mean "REWCEN3"?'

test('lists valid brands on stdout, and writes nothing', () => {
  const cwd = folderOf(files)
  expect(validate(cwd, 'acme')).toMatchObject({
    status: 0,
    stdout: 'acme  demo  VI EN\n1 brand valid.\n',
    stderr: '',
  })
  expect(readdirSync(cwd)).toEqual(['brands'])
})

test('prints faults on stderr, and fails', () => {
  expect(validate(folderOf(files))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `brands/bad.json:12:5  ${message}\n1 error.\n`,
  })
})

test('--json puts the same faults on stdout', () => {
  const { status, stdout } = validate(folderOf(files), '--json')
  expect(status).toBe(1)
  expect(JSON.parse(stdout)).toEqual({
    valid: false,
    faults: [{ file: 'brands/bad.json', line: 12, column: 5, severity: 'error', message }],
    brands: [],
  })
})
