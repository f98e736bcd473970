import { randomUUID } from 'node:crypto'
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { InputError } from '#contract/input-error.ts'
import { shortPath } from '#generator/config/fault.ts'
import { encodeLike, type OpenedFile, openFile } from './open-file.ts'

export interface Write extends OpenedFile {
  /** A text takes the encoding and line ends of the file. Bytes are written as they are. */
  content: string | Buffer
}

function isThere(path: string): boolean {
  try {
    return !!lstatSync(path)
  } catch {
    return false
  }
}

/** Where a path leads, whether or not there is a file. Nowhere, through a broken link. */
export function realPathOf(path: string): string | undefined {
  if (!isThere(path)) {
    const folder = dirname(path) === path ? undefined : realPathOf(dirname(path))
    return folder && join(folder, basename(path))
  }
  try {
    return realpathSync.native(path)
  } catch {
    return undefined
  }
}

/** Whether a path leads to somewhere in a folder, once every link is followed. */
export function leadsInside(folder: string, path: string): boolean {
  const [top, real] = [folder, path].map((it) => realPathOf(resolve(it)))
  const way = top && real && relative(top, real)
  return !!way && !isAbsolute(way) && way.split(sep)[0] !== '..'
}

const isUnchanged = ({ file, bytes }: OpenedFile) => isDeepStrictEqual(openFile(file).bytes, bytes)

/**
 * Writes all the files or none, and only inside `folder`. False if one of them, or of `alsoRead`,
 * has changed since it was opened. Nothing is awaited, so that little comes between test and write.
 */
export function writeFiles(folder: string, writes: Write[], alsoRead: OpenedFile[] = []): boolean {
  const outsider = writes.find(({ file }) => !leadsInside(folder, file))
  if (outsider) {
    throw new InputError(`Not saved: ${shortPath(outsider.file)} leads out of the brands folder.`)
  }
  const spares: string[] = []
  const folders: string[] = []
  const undoes: (() => void)[] = []
  let current = folder

  function makeFolder(path: string): void {
    if (isThere(path)) return
    makeFolder(dirname(path))
    mkdirSync(path)
    folders.unshift(path)
  }

  /** Beside the file, so that it can take its place in one step. */
  function prepare(real: string, bytes: Buffer, mode?: number): string {
    const spare = join(dirname(real), `.saving-${randomUUID()}`)
    spares.push(spare)
    writeFileSync(spare, bytes, { flush: true })
    if (mode !== undefined) chmodSync(spare, mode)
    return spare
  }

  try {
    if (![...writes, ...alsoRead].every(isUnchanged)) return false
    const steps = writes.map((write) => {
      const { file, bytes, content } = write
      current = file
      const real = realPathOf(resolve(file)) ?? file
      makeFolder(dirname(real))
      const mode = bytes && statSync(real).mode
      // A rename would replace it all the same.
      if (mode && !(mode & 0o200))
        throw new InputError(`Not saved: ${shortPath(file)} is read-only.`)
      const next = typeof content === 'string' ? encodeLike(write, content) : content
      // Putting it back must need no room on the disk.
      const old = bytes && writes.length > 1 ? prepare(real, bytes, mode) : undefined
      return { file, real, old, next: prepare(real, next, mode) }
    })
    if (![...writes, ...alsoRead].every(isUnchanged)) return false
    for (const { file, real, old, next } of steps) {
      current = file
      renameSync(next, real)
      undoes.unshift(() => (old ? renameSync(old, real) : rmSync(real)))
    }
    folders.length = 0
    return true
  } catch (error) {
    for (const undo of undoes) undo()
    const { code } = error as NodeJS.ErrnoException
    if (!code) throw error
    throw new InputError(`Not saved: ${shortPath(current)} cannot be written (${code}).`)
  } finally {
    for (const spare of spares.filter(isThere)) rmSync(spare)
    for (const made of folders) rmdirSync(made)
  }
}
