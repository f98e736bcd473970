import { spawn } from 'node:child_process'
import { constants } from 'node:os'

// Windows has no process groups. There Node itself ends a process's children along with it.
const hasGroups = process.platform !== 'win32'

/** Waits for its input to close, then gives the process group five seconds to clear up. */
const watchdog = `read _
kill -TERM -$1
for second in 1 2 3 4 5; do kill -0 -$1 || exit; sleep 1; done
kill -KILL -$1`

/** Makes the child's process group, which holds all that it starts, share this process's fate. */
function tieGroup({ pid }) {
  // Nothing can catch SIGKILL, but the system closes this pipe however the launcher ends.
  spawn('/bin/sh', ['-c', watchdog, 'lobbykit-watchdog', pid], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  // The terminal signals only the launcher's group.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGWINCH', 'SIGCONT']) {
    process.on(signal, () => process.kill(-pid, signal))
  }
  process.on('SIGTSTP', () => {
    process.kill(-pid, 'SIGSTOP')
    process.kill(process.pid, 'SIGSTOP')
  })
}

/** Runs a program in this process's place: with its terminal, its signals and its exit status. */
export function handOver(program, args, env) {
  const child = spawn(program, args, { env, stdio: 'inherit', detached: hasGroups })
  child.on('error', (error) => {
    console.error(`Could not run ${program}: ${error.message}`)
    process.exit(1)
  })
  child.on('exit', (status, signal) => process.exit(status ?? 128 + constants.signals[signal]))
  if (!hasGroups) process.on('SIGINT', () => child.kill('SIGINT'))
  else if (child.pid) tieGroup(child)
}
