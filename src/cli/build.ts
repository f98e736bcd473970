import type { Brand } from '#contract/brand.ts'
import { openReceipts } from '#generator/incremental/receipts.ts'
import { readBrands } from './brands.ts'
import { createProgress } from './build-progress.ts'
import { buildTable, indexingLine, keptLine, scheduleLines } from './build-table.ts'
import { atFlag, brandFlags, dataFlag, defineCommand, gamesFlag, outFlag } from './command.ts'
import { explainDisk } from './disk-fault.ts'
import { type BuildOptions, buildChanged } from './incremental.ts'
import { parseShard } from './shard.ts'

/** Brings the brands up to date, showing progress on stderr and a closing table on stdout. */
export async function buildBrands(brands: Brand[], options: BuildOptions): Promise<void> {
  const started = performance.now()
  const progress = createProgress(process.stderr)
  const built = await buildChanged(brands, options, progress)
    .catch((error) => Promise.reject(explainDisk(error, options.out)))
    .finally(progress.clear)
  if (built.length > 0) console.log(buildTable(built, options.out, performance.now() - started))
  if (built.length < brands.length) console.log(keptLine(brands.length - built.length, options.out))
  const receipts = openReceipts(options.data, options.out)
  const fresh = new Map(built.map(({ id, changes }) => [id, changes]))
  const offersOf = ({ id }: Brand) => fresh.get(id) ?? receipts.changesOf(id)
  for (const line of scheduleLines(brands, offersOf)) console.log(line)
  console.log(indexingLine(brands))
}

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
    const brands = shard(
      await readBrands({ dir: flags.brands, ids: args, env: flags.env, at: flags.at }),
    )
    if (brands.length === 0) console.log(`Shard ${flags.shard} has no brands.`)
    else await buildBrands(brands, flags)
  },
})
