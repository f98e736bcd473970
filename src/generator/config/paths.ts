import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, resolve } from 'node:path'
import { type Place, shortPath } from './fault.ts'
import { closest, quote } from './wording.ts'

/** A path as a config file gives it: relative to that file, wherever it is extended from. */
export const pathFrom = (at: Place, path: string): string =>
  resolve(dirname(at.file), path.replaceAll('\\', '/'))

/** The rest of a sentence saying that `path` names no file, or nothing when it does. */
export async function whyMissing(at: Place, path: string): Promise<string | undefined> {
  const file = pathFrom(at, path)
  if ((await stat(file).catch(() => undefined))?.isFile()) return undefined
  const name = basename(file)
  const siblings = await readdir(dirname(file)).catch((): string[] => [])
  const likely = siblings.includes(name) ? undefined : closest(name, siblings.sort())
  const fix = likely
    ? `Did you mean ${quote(path.replace(/[^\\/]*$/, () => likely))}?`
    : 'The path is relative to the file that names it.'
  return `but there is no file at ${shortPath(file)}. ${fix}`
}
