import { renameSync } from 'node:fs'

/** False when the rename failed for one of the expected reasons. */
export function tryRename(from: string, to: string, expected: string[]): boolean {
  try {
    renameSync(from, to)
    return true
  } catch (error) {
    if (expected.includes((error as NodeJS.ErrnoException).code ?? '')) return false
    throw error
  }
}
