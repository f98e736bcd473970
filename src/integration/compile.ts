import { fork } from 'node:child_process'
import type { Compilation, CompileMessage } from './compile-process.ts'

const stripTypes = new URL('../../scripts/launcher/strip-types.js', import.meta.url)

/** Has Astro compile under `folder`. Settles only once its process has ended, aborted or not. */
export function compile(folder: string, signal: AbortSignal): Promise<Compilation> {
  const child = fork(new URL('./compile-process.ts', import.meta.url), {
    cwd: folder,
    signal,
    // Results alone go to stdout, so whatever Astro prints goes to stderr.
    stdio: ['ignore', 2, 2, 'ipc'],
    execArgv: ['--disable-warning=ExperimentalWarning', '--import', stripTypes.href],
    env: { ...process.env, NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1' },
  })
  let result: CompileMessage | undefined
  child.on('message', (message: CompileMessage) => (result = message))
  child.on('error', (error) => (result ??= { error: error.message }))
  return new Promise((resolve, reject) => {
    child.on('close', (status, killedBy) => {
      if (result && !('error' in result)) return resolve(result)
      const reason = result?.error ?? `Astro ended: ${killedBy ?? status}`
      reject(new Error(`The scripts and styles could not be compiled.\n${reason}`))
    })
  })
}
