import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isCompiled, readCompiled, writeCompiled } from '#generator/incremental/compiled.ts'
import { folderWith } from '#tests/generator/build/folders.ts'

const compiled = {
  server: new Map([['entry.mjs', Buffer.from('export {}')]]),
  shared: { assets: new Map([['a.js', { needs: ['b.js'] }]]), scripts: ['1'], worker: '2' },
}

function kept() {
  const file = join(folderWith(), 'data/compiled.bin')
  writeCompiled(file, 'these', compiled)
  return file
}

test('compiled code comes back for the sources that it came from, and for no others', () => {
  const file = kept()
  expect(readCompiled(file, 'these')).toEqual(compiled)
  expect(readCompiled(file, 'others')).toBeUndefined()
  expect(readCompiled(`${file}.absent`, 'these')).toBeUndefined()
})

test('the file says which sources it came from', () => {
  const file = kept()
  expect(isCompiled(file, 'these')).toBe(true)
  expect(isCompiled(file, 'others')).toBe(false)
  expect(isCompiled(`${file}.absent`, 'these')).toBe(false)
})

test('a file cut short or changed at any byte counts as none', () => {
  const file = kept()
  const bytes = readFileSync(file)
  for (const [at, byte] of bytes.entries()) {
    for (const damaged of [bytes.subarray(0, at), bytes.with(at, byte ^ 1)]) {
      writeFileSync(file, damaged)
      expect(readCompiled(file, 'these')).toBeUndefined()
    }
  }
})
