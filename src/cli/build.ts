import { compiledFile, isCompiled } from '#generator/incremental/compiled.ts'
import { sourcesKey } from '#generator/incremental/sources.ts'
import { stampAhead } from '#generator/incremental/stamps.ts'
import { preloadCompiler } from '#integration/compile.ts'
import { atFlag, brandFlags, dataFlag, defineCommand, gamesFlag, outFlag } from './command.ts'
import { parseShard } from './shard.ts'

export const command = defineCommand({
  args: '[id…]',
  flags: {
    ...brandFlags,
    ...outFlag,
    ...gamesFlag,
    ...dataFlag,
    ...atFlag,
    refresh: { help: 'Fetch each live brand’s lobby again, not from the cache' },
    force: { help: 'Also build the brands that are up to date' },
    shard: { value: 'i/n', default: '1/1', help: 'Take only part i of n of the brands' },
  },
  async run({ args, flags }) {
    const shard = parseShard(flags.shard)
    const isWhole = flags.shard === '1/1' && !flags.force
    await using stamps = isWhole ? await stampAhead(flags.out, args) : undefined
    const sources = sourcesKey()
    // Compiling takes longest, so its process starts before the rest of this one has loaded.
    const mustCompile = flags.force || !isCompiled(compiledFile(flags.data), sources)
    using _ = mustCompile ? preloadCompiler() : undefined
    const { readBrands } = await import('./brands.ts')
    const { buildBrands } = await import('./incremental.ts')
    const brands = shard(
      await readBrands({ dir: flags.brands, ids: args, env: flags.env, at: flags.at }),
    )
    if (brands.length === 0) console.log(`Shard ${flags.shard} has no brands.`)
    else await buildBrands(brands, flags, { sources, stampOf: stamps?.stampOf })
  },
})
