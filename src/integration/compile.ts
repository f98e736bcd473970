import { fork } from 'node:child_process'
import type { Compilation, CompileMessage } from './compile-process.ts'

const stripTypes = new URL('../../scripts/launcher/strip-types.js', import.meta.url)

function start() {
  const child = fork(new URL('./compile-process.ts', import.meta.url), {
    // Results alone go to stdout, so whatever Astro prints goes to stderr.
    stdio: ['ignore', 2, 2, 'ipc'],
    execArgv: ['--disable-warning=ExperimentalWarning', '--import', stripTypes.href],
    env: { ...process.env, NODE_ENV: 'production', ASTRO_TELEMETRY_DISABLED: '1' },
  })
  const answer = new Promise<CompileMessage>((resolve) => {
    let fault: string | undefined
    child.on('message', (message: CompileMessage) => {
      if ('error' in message) fault = message.error
      else resolve(message)
    })
    child.on('error', (error) => (fault ??= error.message))
    child.on('close', (status, killedBy) => {
      resolve({ error: fault ?? `Astro ended: ${killedBy ?? status}` })
    })
  })
  return { child, answer }
}

let spare: ReturnType<typeof start> | undefined

/** Has Astro load meanwhile, for a `compile` that is likely to follow. It writes nothing until then. */
export function preloadCompiler(): Disposable {
  spare ??= start()
  return {
    [Symbol.dispose]() {
      spare?.child.kill()
      spare = undefined
    },
  }
}

/** Has Astro compile under `folder`. Settles only once it writes no more there, aborted or not. */
export async function compile(folder: string, signal: AbortSignal): Promise<Compilation> {
  const { child, answer } = spare ?? start()
  spare = undefined
  signal.addEventListener('abort', () => child.kill())
  child.send(folder)
  const result = await answer
  if (!('error' in result)) return result
  throw new Error(`The scripts and styles could not be compiled.\n${result.error}`)
}
