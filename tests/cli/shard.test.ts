import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readBuiltBrands } from '#cli/built.ts'
import { parseShard } from '#cli/shard.ts'
import { brandFile, folderOf, manifestOf } from './support.ts'

const ids = ['a', 'b', 'c', 'd']

/** The brands that `smoke` takes from a project in which these are built. */
async function taken(built, shard, named = []) {
  const folder = folderOf({
    ...Object.fromEntries(ids.map((id) => [`brands/${id}.json`, brandFile(id)])),
    ...Object.fromEntries(built.map((id) => [`dist/${id}/lobbykit.json`, manifestOf(id)])),
  })
  const folders = { brands: join(folder, 'brands'), out: join(folder, 'dist') }
  return (await readBuiltBrands(named, folders, parseShard(shard))).map(({ id }) => id)
}

test.each([
  ['1/2', ['a', 'c']],
  ['2/2', ['b', 'd']],
  ['5/5', []],
])('shard %s is %j, whether all brands are built or only that shard', async (shard, own) => {
  expect(parseShard(shard)(ids)).toEqual(own)
  expect(await taken(ids, shard)).toEqual(own)
  expect(await taken(own, shard)).toEqual(own)
  expect(await taken(own, shard, ids)).toEqual(own)
})

test('a shard of which nothing is built does not pass', () =>
  expect(taken(['a', 'c'], '2/2')).rejects.toThrow('Run the build command first'))
