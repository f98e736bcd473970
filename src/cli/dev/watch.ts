import { type FSWatcher, readdirSync, watch } from 'node:fs'
import { join } from 'node:path'

/** An editor's save is several events, and the file is whole only after the last. */
const settleMilliseconds = 30

function foldersIn(folder: string): string[] {
  const inner = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !/^\.|^node_modules$/.test(entry.name))
    .flatMap(({ name }) => foldersIn(join(folder, name)))
  return [folder, ...inner]
}

/**
 * Calls `onChange` after changes under `root`, or directly in a folder given to `add`. It watches
 * folders and never files, since many editors save by putting a new file in the old one's place.
 */
export function watchFolders(root: string, onChange: () => void) {
  const watchers = new Map<string, FSWatcher>()
  const others = new Set<string>()
  let timer: NodeJS.Timeout | undefined

  function changed(): void {
    clearTimeout(timer)
    timer = setTimeout(() => {
      renew()
      onChange()
    }, settleMilliseconds)
  }

  function open(folder: string): void {
    try {
      // Before the old one closes, so that no change falls between them.
      const watcher = watch(folder, changed).on('error', changed)
      watchers.get(folder)?.close()
      watchers.set(folder, watcher)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
    }
  }

  /** A checkout of another branch removes folders and makes new ones of the same name. */
  function renew(): void {
    try {
      for (const folder of [...foldersIn(root), ...others]) open(folder)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error
      timer = setTimeout(changed, 500)
    }
  }

  renew()
  return {
    add(folder: string): void {
      if (!watchers.has(folder)) open(folder)
      others.add(folder)
    },
    close(): void {
      clearTimeout(timer)
      for (const watcher of watchers.values()) watcher.close()
    },
  }
}
