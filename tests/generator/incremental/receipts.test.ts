import { cpSync, lstatSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createWebRoot } from '#generator/emit/web-root.ts'
import { openReceipts } from '#generator/incremental/receipts.ts'
import { folderWith } from '#tests/generator/build/folders.ts'
import { writeFiles } from '#tests/write-files.ts'

const receiptsOf = (project) => openReceipts(join(project, 'data'), join(project, 'dist'))

function built() {
  const project = folderWith()
  const folder = join(project, 'dist/a')
  const root = createWebRoot(folder)
  root.write('m/index.html', 'home')
  root.write('lobbykit.json', JSON.stringify({ pages: [], files: root.files() }))
  const inode = lstatSync(folder, { bigint: true }).ino
  const receipts = receiptsOf(project)
  receipts.record('a', 'key', inode)
  return { project, folder, receipts, inode }
}

test('a web root is current for its own key, and still is once the project is copied', async () => {
  const { project, receipts } = built()
  expect(await receipts.isCurrent('a', 'key')).toBe(true)
  expect(await receipts.isCurrent('a', 'other')).toBe(false)
  const copy = folderWith()
  cpSync(project, copy, { recursive: true })
  expect(await receiptsOf(copy).isCurrent('a', 'key')).toBe(true)
})

test.each(
  Object.entries({
    'an edit of the same length': (folder) => {
      rmSync(join(folder, 'm/index.html'))
      writeFiles(folder, { 'm/index.html': 'HOME' })
    },
    'a missing file': (folder) => rmSync(join(folder, 'm/index.html')),
    'an added file': (folder) => writeFiles(folder, { 'm/more.html': '' }),
    'another manifest': (folder) => writeFiles(folder, { 'lobbykit.json': '{}' }),
    'a missing folder': (folder) => rmSync(folder, { recursive: true }),
    'a link in its place': (folder) => {
      renameSync(folder, `${folder}-moved`)
      symlinkSync(`${folder}-moved`, folder, 'junction')
    },
    'a receipt cut short': (_, project) => {
      const builds = join(project, 'data/builds')
      writeFiles(join(builds, readdirSync(builds)[0]), { 'a.json': '{"key":' })
    },
  }),
)('it is not after %s', async (_, damage) => {
  const { project, folder, receipts } = built()
  damage(folder, project)
  expect(await receipts.isCurrent('a', 'key')).toBe(false)
})

test('a folder that another build put there gets no receipt', async () => {
  const { receipts, inode } = built()
  receipts.record('a', 'new', inode + 1n)
  expect(await receipts.isCurrent('a', 'new')).toBe(false)
})
