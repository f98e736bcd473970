import { fork } from 'node:child_process'
import { once } from 'node:events'
import { planVariable } from '#contract/plan.ts'
import type { RenderMessage } from './render-process.ts'
import type { Workspace } from './workspace.ts'

/** Renders every planned page to `<rendered>/<id>/…`, with the shared assets beside them. */
export async function render(
  workspace: Workspace,
  onPage: (id: string, milliseconds: number) => void,
): Promise<void> {
  const child = fork(new URL('./render-process.ts', import.meta.url), [workspace.rendered], {
    cwd: workspace.folder,
    // Results alone go to stdout, so whatever Astro prints goes to stderr.
    stdio: ['ignore', 2, 2, 'ipc'],
    execArgv: [],
    env: {
      ...process.env,
      NODE_ENV: 'production',
      ASTRO_TELEMETRY_DISABLED: '1',
      [planVariable]: workspace.plan,
    },
  })
  let failure: string | undefined
  child.on('message', (message: RenderMessage) => {
    if ('error' in message) failure = message.error
    else onPage(message.id, message.milliseconds)
  })
  const [status, signal] = await once(child, 'close')
  if (status !== 0) {
    throw new Error(
      `The pages could not be rendered.\n${failure ?? `Astro ended: ${signal ?? status}`}`,
    )
  }
}
