import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export type Content = Uint8Array | string

/** A brand's output while it is being written. */
export interface WebRoot {
  write(path: string, content: Content): void
  /** Sorted. */
  files(): string[]
  bytes(): number
}

export function createWebRoot(folder: string): WebRoot {
  const files = new Set<string>()
  let bytes = 0
  return {
    write(path, content) {
      if (files.has(path)) throw new Error(`Two parts of the build write ${path}.`)
      const file = join(folder, path)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, content)
      files.add(path)
      bytes += Buffer.byteLength(content)
    },
    files: () => [...files].sort(),
    bytes: () => bytes,
  }
}
