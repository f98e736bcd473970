import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packageRoot } from '#integration/paths.ts'

/** Builds the demo brands once for all workers, unless `LOBBYKIT_OUT` names a build. */
export default function build() {
  if (process.env.LOBBYKIT_OUT) return
  const scratch = mkdtempSync(join(tmpdir(), 'lobbykit-e2e-'))
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))
  process.env.LOBBYKIT_OUT = join(scratch, 'dist')
  process.env.LOBBYKIT_CACHE = join(scratch, 'cache')
  execFileSync(
    process.execPath,
    [
      'src/cli/main.ts',
      'build',
      '--out',
      process.env.LOBBYKIT_OUT,
      '--data',
      join(scratch, 'data'),
    ],
    { cwd: packageRoot, stdio: 'inherit' },
  )
}
