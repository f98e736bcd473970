import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { packageRoot } from '#integration/paths.ts'

// Not through the launcher, whose child gets time to clear up after a SIGKILL.
const command = [
  '--disable-warning=ExperimentalWarning',
  '--import',
  pathToFileURL(join(packageRoot, 'scripts/launcher/strip-types.js')).href,
  join(packageRoot, 'src/cli/main.ts'),
  ...['sandbox', '--port', '0', '--data', '.'],
]

async function launch(folder: string, args: string[]) {
  const child = spawn(process.execPath, [...command, ...args], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const ended = once(child, 'exit')
  async function kill(): Promise<void> {
    child.kill('SIGKILL')
    await ended
  }
  for await (const line of createInterface(child.stdout)) {
    const port = /127\.0\.0\.1:(\d+)/.exec(line)?.[1]
    if (port) return { port: Number(port), pid: child.pid, kill }
  }
  throw new Error('The sandbox ended before it listened.')
}

export interface Server {
  /** On loopback. During a restart it waits for the new process. */
  port(): Promise<number>
  /** Kills the process without warning, and starts another on the same data. */
  crash(): void
  crashes: number
  /** Its resident memory now. NaN where there is no `ps`. */
  megabytes(): Promise<number>
}

/** Runs the `sandbox` command on the data in `folder` while `work` lasts, and then kills it. */
export async function withServer<Result>(
  folder: string,
  args: string[],
  work: (server: Server) => Promise<Result>,
): Promise<Result> {
  let running = launch(folder, args)
  const server: Server = {
    port: async () => (await running).port,
    crash() {
      server.crashes++
      running = running.then(({ kill }) => kill()).then(() => launch(folder, args))
    },
    crashes: 0,
    async megabytes() {
      const asked = promisify(execFile)('ps', ['-o', 'rss=', '-p', String((await running).pid)])
      return asked.then(
        ({ stdout }) => (Number(stdout) * 1024) / 1e6,
        () => Number.NaN,
      )
    },
  }
  await running
  try {
    return await work(server)
  } finally {
    await (await running).kill()
  }
}
