import { hash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export type Content = Uint8Array | string

export interface Digest {
  sha256: string
  bytes: number
}

/** A brand's output while it is being written. */
export interface WebRoot {
  write(path: string, content: Content): void
  /** In order of path. */
  files(): Record<string, Digest>
  bytes(): number
}

export function createWebRoot(folder: string): WebRoot {
  const files = new Map<string, Digest>()
  return {
    write(path, content) {
      if (files.has(path)) throw new Error(`Two parts of the build write ${path}.`)
      const file = join(folder, path)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, content)
      files.set(path, { sha256: hash('sha256', content), bytes: Buffer.byteLength(content) })
    },
    files: () => Object.fromEntries([...files].sort(([one], [other]) => (one < other ? -1 : 1))),
    bytes: () => [...files.values()].reduce((sum, { bytes }) => sum + bytes, 0),
  }
}
