import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Workspace } from './workspace.ts'

/** False when the rename failed for one of the expected reasons. */
function tryRename(from: string, to: string, expected: string[]): boolean {
  try {
    renameSync(from, to)
    return true
  } catch (error) {
    if (expected.includes((error as NodeJS.ErrnoException).code ?? '')) return false
    throw error
  }
}

/** Swaps each staged brand in whole. If one cannot be, those before it are swapped back. */
export function publish(ids: string[], out: string, { staged, retired }: Workspace): void {
  const published: string[] = []
  try {
    for (const id of ids) {
      // Another build can put its own folder there between the two renames; the later one wins.
      do {
        rmSync(join(retired, id), { recursive: true, force: true })
        tryRename(join(out, id), join(retired, id), ['ENOENT'])
      } while (!tryRename(join(staged, id), join(out, id), ['ENOTEMPTY', 'EEXIST']))
      published.push(id)
    }
  } catch (error) {
    // Closing the workspace returns every retired folder whose place is free.
    for (const id of published) renameSync(join(out, id), join(staged, id))
    throw error
  }
}
