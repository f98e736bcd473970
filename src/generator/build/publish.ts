import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '#contract/input-error.ts'
import { tryRename } from './rename.ts'
import type { Workspace } from './workspace.ts'

/** Swaps each staged brand in whole. If one cannot be, those before it are swapped back. */
export function publish(ids: string[], out: string, { staged, retired }: Workspace): void {
  // Writing makes folders anew, so the staged brands would be there, less their first files.
  if (!existsSync(retired)) {
    throw new InputError(`This build's files in ${out} were removed while it ran. Build again.`)
  }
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
