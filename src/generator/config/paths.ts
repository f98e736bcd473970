import { AsyncLocalStorage } from 'node:async_hooks'
import { existsSync } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { basename, dirname, join, resolve } from 'node:path'
import { type Place, shortPath } from './fault.ts'
import { closest, quote } from './wording.ts'

const standIns = new AsyncLocalStorage<ReadonlyMap<string, string>>()

/** Inside `run`, a path that leads to a key of `files` leads to the file that stands in for it. */
export const withStandIns = <Result>(files: ReadonlyMap<string, string>, run: () => Result) =>
  standIns.run(files, run)

/** The file that this one stands in for, or else itself. */
export const originalOf = (file: string): string =>
  standIns
    .getStore()
    ?.entries()
    .find(([, standIn]) => standIn === file)?.[0] ?? file

/** A path as a config file gives it: relative to that file, wherever it is extended from. */
export function pathFrom(at: Place, path: string): string {
  const file = resolve(dirname(originalOf(at.file)), path.replaceAll('\\', '/'))
  return standIns.getStore()?.get(file) ?? file
}

/** As `pathFrom`, or else a file of a package that is installed for that file or for lobbykit. */
export function pathOrPackage(at: Place, path: string): string {
  const own = pathFrom(at, path)
  const name = /^(@[^/]+\/)?\w[^/]*(?=\/)/.exec(path)?.[0]
  if (!name || existsSync(dirname(own))) return own
  const folder = [originalOf(at.file), import.meta.url]
    .flatMap((from) => createRequire(from).resolve.paths(path) ?? [])
    .find((it) => existsSync(join(it, name, 'package.json')))
  return folder ? join(folder, path) : own
}

/** The rest of a sentence saying that `path` names no file, or nothing when it does. */
export async function whyMissing(
  at: Place,
  path: string,
  file = pathFrom(at, path),
): Promise<string | undefined> {
  if ((await stat(file).catch(() => undefined))?.isFile()) return undefined
  if (/[\t\n\r]/.test(path)) {
    return 'in which a backslash and the letter after it mean a tab or a new line. Write "/" in paths.'
  }
  const scoped = /^@[^/]+\/[^/]+/.exec(path)?.[0]
  if (
    scoped &&
    file === pathFrom(at, path) &&
    !existsSync(dirname(file)) &&
    /\.(woff2?|[ot]tf)$/.test(path)
  ) {
    return `but that package is not installed. Run "npm install ${scoped}".`
  }
  const name = basename(file)
  const siblings = await readdir(dirname(file)).catch((): string[] => [])
  const likely = siblings.includes(name) ? undefined : closest(name, siblings.sort())
  const fix = likely
    ? `Did you mean ${quote(path.replace(/[^\\/]*$/, () => likely))}?`
    : 'The path is relative to the file that names it.'
  return `but there is no file at ${shortPath(file)}. ${fix}`
}
