import { hash } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { afterAll } from 'vitest'
import { writeFiles } from '#tests/write-files.ts'

const made = []
afterAll(() => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true })
})

/** A temporary folder, named as people name theirs, that holds these files. */
export function folderWith(files = {}) {
  made.push(mkdtempSync(join(tmpdir(), 'lobbykit sòng bài ')))
  return writeFiles(made.at(-1), files)
}

/** Every file under a folder, by relative path. */
export function readTree(folder, read = (bytes) => bytes.toString()) {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(folder, file), read(readFileSync(file))]),
  )
}

export const hashTree = (folder) => readTree(folder, (bytes) => hash('sha256', bytes))
