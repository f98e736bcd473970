import { type ChildProcess, fork } from 'node:child_process'
import { planVariable } from '#contract/plan.ts'
import type { Workspace } from './workspace.ts'

const stripTypes = new URL('../../../scripts/launcher/strip-types.js', import.meta.url)

export const renderFailure = (reason: string) =>
  new Error(`The pages could not be rendered.\n${reason}`)

/** Starts render-process.ts. It renders the workspace's plan `once`, or stays on `standby`. */
export function forkAstro(workspace: Workspace, mode: 'once' | 'standby'): ChildProcess {
  return fork(new URL('./render-process.ts', import.meta.url), [workspace.rendered, mode], {
    cwd: workspace.folder,
    // Results alone go to stdout, so whatever Astro prints goes to stderr.
    stdio: ['ignore', 2, 2, 'ipc'],
    execArgv: ['--disable-warning=ExperimentalWarning', '--import', stripTypes.href],
    env: {
      ...process.env,
      NODE_ENV: 'production',
      ASTRO_TELEMETRY_DISABLED: '1',
      [planVariable]: workspace.plan,
    },
  })
}
