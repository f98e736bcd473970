import { hash } from 'node:crypto'
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs'

export const fileDigest = (file: string) => hash('sha256', readFileSync(file))

export const digestIfAny = (file: string) =>
  statSync(file, { throwIfNoEntry: false })?.isFile() ? fileDigest(file) : null

/** All but the folders under `folder`, by relative path and in order. Links are not followed. */
export function listFiles(folder: string, prefix = ''): string[] {
  return readdirSync(`${folder}/${prefix}`, { withFileTypes: true })
    .sort((one, other) => (one.name < other.name ? -1 : 1))
    .flatMap((entry) =>
      entry.isDirectory() ? listFiles(folder, `${prefix}${entry.name}/`) : prefix + entry.name,
    )
}

/** Changes when a file is added, removed or written, and reads none. No editor can set `ctime`. */
export function stampOf(folder: string): string {
  const lines = listFiles(folder).map((path) => {
    const { size, ino, mtimeMs, ctimeMs } = lstatSync(`${folder}/${path}`)
    return `${path} ${size} ${ino} ${mtimeMs} ${ctimeMs}`
  })
  return hash('sha256', lines.join('\n'))
}

/** The stamp of each folder that can be read. stamps.ts calls this in a thread. */
export function stampsOf(folders: string[]): (string | undefined)[] {
  return folders.map((folder) => {
    try {
      return stampOf(folder)
    } catch {
      return undefined
    }
  })
}
