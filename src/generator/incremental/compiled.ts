import { hash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import type { Shared } from '#generator/emit/shared.ts'

/** All that compiling gives. It holds no brand data. */
export interface Compiled {
  /** The files of the server bundle, by path. */
  server: Map<string, Uint8Array>
  shared: Shared
}

/** One file, so nothing needs pruning, and a build that has read it depends on it no longer. */
export const compiledFile = (data: string) =>
  join(process.env.LOBBYKIT_CACHE || data, 'compiled.bin')

const digest = (data: string | Buffer) => hash('sha256', data, 'buffer')

/** Other sources, a damaged file and one that another build is still writing all break it. */
const sealOf = (sources: string, body: Buffer) => Buffer.concat([digest(sources), digest(body)])
const sealLength = 64

/** Whether the file says that it is from these sources. Only `readCompiled` finds damage. */
export function isCompiled(file: string, sources: string): boolean {
  const expected = digest(sources)
  try {
    return expected.equals(readFileSync(file).subarray(0, expected.length))
  } catch {
    return false
  }
}

/** What was compiled from exactly these sources, if the file has it whole. */
export function readCompiled(file: string, sources: string): Compiled | undefined {
  try {
    const bytes = readFileSync(file)
    const body = bytes.subarray(sealLength)
    if (sealOf(sources, body).equals(bytes.subarray(0, sealLength))) return deserialize(body)
  } catch {
    // Compiling again replaces it.
  }
}

export function writeCompiled(file: string, sources: string, compiled: Compiled): void {
  const body = serialize(compiled)
  mkdirSync(dirname(file), { recursive: true })
  try {
    writeFileSync(file, Buffer.concat([sealOf(sources, body), body]))
  } catch (error) {
    // On a full disk, the part that was written is room that the output needs.
    rmSync(file, { force: true })
    throw error
  }
}
