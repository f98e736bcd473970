import { hash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { remembered } from './remembered.ts'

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

/** Shared files come as the same buffers for every brand, and are hashed once. */
const digests = new WeakMap<Uint8Array, Digest>()
const digestOf = (bytes: Uint8Array) => ({ sha256: hash('sha256', bytes), bytes: bytes.length })

export function createWebRoot(folder: string): WebRoot {
  const files = new Map<string, Digest>()
  const folders = new Set<string>()
  return {
    write(path, content) {
      if (files.has(path)) throw new Error(`Two parts of the build write ${path}.`)
      const file = join(folder, path)
      if (!folders.has(dirname(file))) mkdirSync(dirname(file), { recursive: true })
      folders.add(dirname(file))
      const bytes = typeof content === 'string' ? Buffer.from(content) : content
      writeFileSync(file, bytes)
      files.set(path, remembered(digests, bytes, digestOf))
    },
    files: () => Object.fromEntries([...files].sort(([one], [other]) => (one < other ? -1 : 1))),
    bytes: () => [...files.values()].reduce((sum, { bytes }) => sum + bytes, 0),
  }
}
