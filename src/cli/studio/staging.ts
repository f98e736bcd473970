// Unsaved texts and uploads, as files that the generator can read.
import { hash, randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { shortPath } from '#generator/config/fault.ts'

/** Each keystroke in a text stages it anew. */
const KEPT_FILES = 64

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

export type Staging = ReturnType<typeof openStaging>

export function openStaging(data: string) {
  const top = resolve(data, 'studio')
  // Several servers may share the data folder.
  const folder = join(top, `staged-${process.pid}-${randomUUID().slice(0, 8)}`)
  /** How many calls are reading each file. The first has gone unused for longest. */
  const readers = new Map<string, number>()
  const remove = (path: string) => rmSync(path, { recursive: true, force: true })
  let isOpen = false

  function write(file: string, content: string | Buffer): void {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, content)
    if (isOpen) return
    isOpen = true
    // What a server that was killed has left.
    for (const name of readdirSync(top)) {
      const pid = Number(/^staged-(\d+)-/.exec(name)?.[1])
      if (pid && !isRunning(pid)) remove(join(top, name))
    }
  }

  return {
    folder,
    write,
    /** A file to read in place of `original`, which stays until it is disposed of. */
    stage(original: string, content: string | Buffer) {
      const key = hash('sha256', hash('sha256', content) + original).slice(0, 32)
      const file = join(folder, key, basename(original))
      const count = readers.get(file)
      if (count === undefined) write(file, content)
      readers.delete(file)
      readers.set(file, (count ?? 0) + 1)
      const idle = [...readers.keys()].filter((it) => readers.get(it) === 0)
      for (const old of idle.slice(0, -KEPT_FILES)) {
        readers.delete(old)
        remove(dirname(old))
      }
      return { file, [Symbol.dispose]: () => void readers.set(file, (readers.get(file) ?? 1) - 1) }
    },
    /** A message in which a staged file has only its own name. */
    withOwnNames: (message: string) =>
      [folder, shortPath(folder)].reduce(
        (text, path) => text.replace(new RegExp(`${RegExp.escape(path + sep)}\\w+.`, 'g'), ''),
        message,
      ),
    close: () => remove(folder),
  }
}
