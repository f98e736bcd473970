import { hash } from 'node:crypto'
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs'
import { hostname } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { tryRename } from './rename.ts'

/** A build's own temporary folder. It lies in the output folder, so a rename can publish from it. */
export interface Workspace {
  folder: string
  /** Finished web roots, by brand id. */
  staged: string
  /** The web roots that they replaced. */
  retired: string
  close(): void
}

const prefix = '.lobbykit-build-'
const owned = new RegExp(`^\\${prefix}(\\w+)-(\\d+)-\\w{6}$`)
const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const open = new Set<string>()
const day = 24 * 60 * 60 * 1000

/** Containers can share an output folder, and a process id means nothing outside its own. */
const host = hash('sha256', hostname()).slice(0, 8)

function isAbandoned(out: string, name: string): boolean {
  const [, owner, id] = owned.exec(name) ?? []
  if (!owner) return false
  if (owner !== host) {
    const made = statSync(join(out, name), { throwIfNoEntry: false })?.mtimeMs
    return made !== undefined && Date.now() - made > day
  }
  const pid = Number(id)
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
    if (!existsSync(home)) tryRename(join(retired, id), home, ['ENOTEMPTY', 'EEXIST'])
  }
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}

/** Takes a killed run's folder over by a rename, so that of two builds only one clears it. */
function clearAway(out: string, name: string): void {
  const taken = join(out, `${prefix}${host}-${process.pid}-${name.slice(-6)}`)
  if (tryRename(join(out, name), taken, ['ENOENT'])) discard(taken)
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
  for (const name of readdirSync(out)) if (isAbandoned(out, name)) clearAway(out, name)

  // Astro compares paths with the current folder, which the system gives with links resolved.
  const folder = realpathSync(mkdtempSync(join(out, `${prefix}${host}-${process.pid}-`)))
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
    staged: part('staged'),
    retired: part('retired'),
    close,
  }
}
