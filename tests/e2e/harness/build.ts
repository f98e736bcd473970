import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { loadBrands } from '#generator/config/load.ts'
import { packageRoot } from '#integration/paths.ts'
import { writeFiles } from '#tests/write-files.ts'

const newScratch = () => mkdtempSync(join(tmpdir(), 'lobbykit-e2e-'))

function buildInto(scratch, args = []) {
  const [out, data] = [join(scratch, 'dist'), join(scratch, 'data')]
  const command = ['src/cli/main.ts', 'build', '--out', out, '--data', data, ...args]
  execFileSync(process.execPath, command, { cwd: packageRoot, stdio: 'inherit' })
  return out
}

/** Builds a temporary brands folder that holds these files. */
export async function buildFolder(files, args) {
  const scratch = newScratch()
  const dir = writeFiles(join(scratch, 'brands'), files)
  const out = buildInto(scratch, ['--brands', dir, ...args])
  const { brands } = await loadBrands({ dir })
  return { out, brands, remove: () => rmSync(scratch, { recursive: true, force: true }) }
}

/** Builds `volt` alone, unless `LOBBYKIT_OUT` has it, or at a scale `LOBBYKIT_BIG_OUT`. */
export function buildVolt(scale?: number) {
  const scratch = newScratch()
  const given = process.env[scale ? 'LOBBYKIT_BIG_OUT' : 'LOBBYKIT_OUT']
  const args = scale ? ['volt', '--scale', String(scale)] : ['volt']
  const out = given && existsSync(join(given, 'volt')) ? given : buildInto(scratch, args)
  return { out, remove: () => rmSync(scratch, { recursive: true, force: true }) }
}

/** Builds the demo brands once for all workers, unless `LOBBYKIT_OUT` names a build. */
export default function build() {
  if (process.env.LOBBYKIT_OUT) return
  const scratch = newScratch()
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
  process.env.LOBBYKIT_CACHE = join(scratch, 'cache')
  process.env.LOBBYKIT_OUT = buildInto(scratch)
}
