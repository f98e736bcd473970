import { execFile } from 'node:child_process'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'

const run = promisify(execFile)
const sampleEvery = 250

/** The resident megabytes of a process and its descendants, from lines of `pid ppid kibibytes`. */
export function treeMegabytes(listing: string, root: number): number {
  const rows = listing.split('\n').map((line) => line.trim().split(/\s+/).map(Number))
  const tree = new Set([root])
  for (const member of tree) {
    for (const [pid = 0, parent] of rows) if (parent === member) tree.add(pid)
  }
  const own = rows.filter(([pid = 0]) => tree.has(pid))
  return (own.reduce((sum, [, , size = 0]) => sum + size, 0) * 1024) / 1e6
}

/** Runs Node to its end. The peak is NaN where there is no `ps`, or no time for a sample. */
export async function measureNode(args: string[], cwd: string) {
  // Node's own compile cache is in the temporary folder. A cold case must find no cache at all.
  const temporary = join(cwd, '.lobbykit/tmp')
  mkdirSync(temporary, { recursive: true })
  const caches = {
    LOBBYKIT_CACHE: undefined,
    NODE_COMPILE_CACHE: undefined,
    TMPDIR: temporary,
    TEMP: temporary,
  }
  const env = { ...process.env, ...caches, ASTRO_TELEMETRY_DISABLED: '1' }
  const started = performance.now()
  const done = run(process.execPath, args, { cwd, env, maxBuffer: 2 ** 26 })
  let peak = 0
  const sampler = setInterval(async () => {
    const listing = await run('ps', ['-A', '-o', 'pid=,ppid=,rss=']).catch(() => undefined)
    if (listing && done.child.pid) {
      peak = Math.max(peak, treeMegabytes(listing.stdout, done.child.pid))
    }
  }, sampleEvery)
  await done.finally(() => clearInterval(sampler))
  return { seconds: (performance.now() - started) / 1000, 'peak MB': peak || Number.NaN }
}
