import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkOutFolder } from '#generator/build/out-folder.ts'
import { packageRoot } from '#integration/paths.ts'
import { folderWith } from './folders.ts'

const built = {
  'dist/a/lobbykit.json': { pages: [], files: { 'm/x.html': {} } },
  'dist/a/m/x.html': '',
}

function project(files = {}) {
  const folder = folderWith({ 'brands/a.json': {}, ...files })
  const brands = [{ id: 'a', file: join(folder, 'brands/a.json') }]
  return { folder, check: (out) => checkOutFolder(join(folder, out), brands) }
}

test('accepts a new folder, and an earlier build beside other things', async () => {
  await expect(project().check('new/dist')).resolves.toBeUndefined()
  const { check } = project({ ...built, 'dist/a/.DS_Store': '', 'dist/other/file': '' })
  await expect(check('dist')).resolves.toBeUndefined()
})

test('accepts a build whose manifest has no hashes', async () => {
  const { check } = project({
    ...built,
    'dist/a/lobbykit.json': { pages: [], files: ['m/x.html'] },
  })
  await expect(check('dist')).resolves.toBeUndefined()
})

test('refuses a folder that holds brand files, through a link too', async () => {
  const { folder, check } = project()
  symlinkSync(join(folder, 'brands'), join(folder, 'link'))
  for (const out of ['.', 'brands', 'link']) await expect(check(out)).rejects.toThrow('a.json')
})

test('refuses the package itself and its source folders', async () => {
  for (const out of ['.', 'src', 'src/features/new', 'public']) {
    await expect(checkOutFolder(join(packageRoot, out), [])).rejects.toThrow('with sources')
  }
})

test.each([
  ['somebody else’s folder', { 'dist/a/thesis.txt': '' }, 'no build wrote: thesis.txt.'],
  ['a file added to a build', { ...built, 'dist/a/m/verify.html': '' }, 'wrote: m/verify.html.'],
  ['a manifest that is not ours', { 'dist/a/lobbykit.json': {} }, 'wrote: lobbykit.json.'],
  ['a file in a brand’s place', { 'dist/a': '' }, 'is a link or a file'],
  ['a file in the folder’s place', { dist: '' }, 'is a file'],
])('refuses %s', async (_, files, reason) => {
  await expect(project(files).check('dist')).rejects.toThrow(reason)
})
