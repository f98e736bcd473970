import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openFile } from '#cli/edit/open-file.ts'
import { writeFiles } from '#cli/edit/write-files.ts'
import { writeFiles as put } from '#tests/write-files.ts'
import { folderOf } from './support.ts'

function open() {
  const top = folderOf({ 'brands/a.md': 'old', 'brands/folder/b.md': 'old', 'outside.md': 'old' })
  const dir = join(top, 'brands')
  const write = (name) => ({ ...openFile(join(dir, name)), content: 'new' })
  const state = () =>
    readdirSync(top, { recursive: true })
      .sort()
      .map((name) => [name, openFile(join(top, name)).bytes?.toString()])
  return { top, dir, write, state }
}

test.each([
  ['is a folder', 'folder'],
  ['is under a file', 'a.md/c.md'],
])('when the last file %s, the others are as they were', (_, name) => {
  const { dir, write, state } = open()
  const before = state()
  const writes = ['a.md', 'new/deep/c.md', name].map(write)
  expect(() => writeFiles(dir, writes)).toThrow(/cannot be written/)
  expect(state()).toEqual(before)
})

test.each(['a.md', 'c.md', 'folder/b.md'])('a change to %s since it was read stops all', (name) => {
  const { dir, write, state } = open()
  const [writes, read] = [['new/d.md', 'a.md', 'c.md'].map(write), [write('folder/b.md')]]
  put(dir, { [name]: 'theirs' })
  const before = state()
  expect([writeFiles(dir, writes, read), state()]).toEqual([false, before])
})

test('a link is written through only if it stays inside the folder', () => {
  const { top, dir, write } = open()
  symlinkSync('folder/b.md', join(dir, 'in.md'))
  symlinkSync('../outside.md', join(dir, 'out.md'))
  expect(() => writeFiles(dir, [write('out.md')])).toThrow(/out of the brands folder/)
  expect(writeFiles(dir, [write('in.md')])).toBe(true)
  expect(lstatSync(join(dir, 'in.md')).isSymbolicLink()).toBe(true)
  const texts = ['outside.md', 'brands/folder/b.md'].map((it) =>
    readFileSync(join(top, it), 'utf8'),
  )
  expect(texts).toEqual(['old', 'new'])
})
