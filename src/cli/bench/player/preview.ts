import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { InputError } from '#contract/input-error.ts'

export const launcherOf = (checkout: string) => join(checkout, 'scripts/launcher.js')

/** Runs a checkout's own `preview` in a project's folder, on a free port. */
export async function startPreview(checkout: string, project: string, args: string[]) {
  const command = [launcherOf(checkout), 'preview', ...args, '--port', '0']
  const child = spawn(process.execPath, command, { cwd: project })
  const ended = once(child, 'close')
  const { promise, resolve, reject } = Promise.withResolvers<string>()
  let printed = ''
  child.stderr.on('data', (text) => {
    printed += text
  })
  child.stdout.on('data', (text) => {
    printed += text
    const port = /:(\d+)\/m\//.exec(printed)?.[1]
    if (port) resolve(`http://127.0.0.1:${port}`)
  })
  ended.then(() => reject(new InputError(`The preview of ${checkout} ended:\n${printed}`)), reject)
  function close(): Promise<unknown> {
    child.kill()
    return ended
  }
  return { origin: await promise, close }
}
