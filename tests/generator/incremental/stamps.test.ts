import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { stampAhead } from '#generator/incremental/stamps.ts'
import { stampOf } from '#generator/incremental/tree.ts'
import { folderWith } from '#tests/generator/build/folders.ts'

const ids = Array.from({ length: 30 }, (_, index) => `brand${index}`)
const outFolder = () =>
  folderWith({ 'notes.txt': '', ...Object.fromEntries(ids.map((id) => [`${id}/index.html`, id])) })

test('many web roots are stamped ahead, and a stray file among them does no harm', async () => {
  const out = outFolder()
  const roots = ids.map((id) => join(out, id))
  const before = roots.map(stampOf)
  await using stamps = await stampAhead(out, [])
  expect(await stamps.stampOf(roots[0])).toBe(before[0])
  // Only a stamp that the thread took can still be the old one.
  for (const root of roots) writeFileSync(join(root, 'later.html'), '')
  expect(await Promise.all(roots.map(stamps.stampOf))).toEqual(before)
})

test('a few web roots, or none, start no thread', async () => {
  const out = outFolder()
  expect(await stampAhead(out, ['brand1', 'brand2'])).toBeUndefined()
  expect(await stampAhead(join(out, 'absent'), [])).toBeUndefined()
})
