import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
} from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'

/** A build's own temporary folder. It lies in the output folder, so a rename can publish from it. */
export interface Workspace {
  folder: string
  plan: string
  rendered: string
  /** Finished web roots, by brand id. */
  staged: string
  /** The web roots that they replaced. */
  retired: string
  close(): void
}

const prefix = '.lobbykit-build-'
const owned = new RegExp(`^\\${prefix}(\\d+)-\\w{6}$`)
const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const open = new Set<string>()

function isAbandoned(name: string): boolean {
  const pid = Number(owned.exec(name)?.[1])
  if (!pid) return false
  // In a container every run can have the same process id.
  if (pid === process.pid) return !open.has(name)
  try {
    process.kill(pid, 0)
    return false
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

/** A run that stopped in the middle of a swap holds the only copy of a brand: that goes back. */
function discard(folder: string): void {
  const retired = join(folder, 'retired')
  for (const id of existsSync(retired) ? readdirSync(retired) : []) {
    const home = join(dirname(folder), id)
    if (!existsSync(home)) renameSync(join(retired, id), home)
  }
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}

/** Removes `folder` and its parents up to `top`, as far as they are empty. */
function removeEmpty(folder: string, top: string): void {
  // A server outlives the signal that closed its workspace, and closes it again.
  if (!existsSync(folder) || readdirSync(folder).length > 0) return
  rmdirSync(folder)
  if (folder !== top) removeEmpty(dirname(folder), top)
}

/** Clears what killed builds left in `out`, and makes a folder that no other build uses. */
export function openWorkspace(out: string): Workspace {
  const created = mkdirSync(resolve(out), { recursive: true })
  for (const name of readdirSync(out).filter(isAbandoned)) discard(join(out, name))

  // Astro compares paths with the current folder, which the system gives with links resolved.
  const folder = realpathSync(mkdtempSync(join(out, `${prefix}${process.pid}-`)))
  open.add(basename(folder))
  const part = (name: string) => {
    mkdirSync(join(folder, name))
    return join(folder, name)
  }
  function close(): void {
    for (const signal of signals) process.off(signal, stop)
    discard(folder)
    open.delete(basename(folder))
    if (created) removeEmpty(resolve(out), created)
  }
  // A handler runs between tasks, so Ctrl+C can no longer land in the middle of the swap either.
  function stop(signal: NodeJS.Signals): void {
    close()
    process.kill(process.pid, signal)
  }
  for (const signal of signals) process.on(signal, stop)

  return {
    folder,
    plan: part('plan'),
    rendered: part('rendered'),
    staged: part('staged'),
    retired: part('retired'),
    close,
  }
}
