// Records what this version reads and writes, for every later one to open: docs/compatibility.md.
import { existsSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { startVitest } from 'vitest/node'
import manifest from '../../package.json' with { type: 'json' }

const { values } = parseArgs({ options: { force: { type: 'boolean' } } })
const root = fileURLToPath(new URL('../..', import.meta.url))
const folder = `tests/compatibility/fixtures/${manifest.version}`

if (existsSync(root + folder) && !values.force) {
  console.error(
    `${folder} exists. Raise the version in package.json, or add --force if ${manifest.version} is not released yet.`,
  )
  process.exit(1)
}

const include = ['tests/compatibility/record.ts']
const vitest = await startVitest('test', [], { root, watch: false, include })
await vitest.close()
