import { spawnSync } from 'node:child_process'

export class SetupError extends Error {
  constructor(message, status = 1) {
    super(message)
    this.status = status
  }
}

/** Runs a set-up tool quietly. `output` is all it printed, for the message if it failed. */
export function run(tool, args, options = {}) {
  // On Windows npm and conda are batch files, which only a shell can start.
  const shell = process.platform === 'win32'
  const { status, error, stdout, stderr } = spawnSync(
    tool,
    shell ? args.map((arg) => `"${arg}"`) : args,
    { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'], maxBuffer: 2 ** 26, shell, ...options },
  )
  return {
    ok: status === 0,
    missing: error?.code === 'ENOENT',
    output: `${stdout ?? ''}${stderr ?? ''}${error?.message ?? ''}`.trim(),
  }
}
