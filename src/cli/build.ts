import type { Brand } from '#contract/brand.ts'
import { buildSites } from '#generator/build/build.ts'
import { readBrands } from './brands.ts'
import { createProgress } from './build-progress.ts'
import { buildTable } from './build-table.ts'
import { brandFlags, dataFlag, defineCommand, gamesFlag, outFlag } from './command.ts'
import { openSnapshots } from './snapshots.ts'

interface Options {
  out: string
  games?: string
  refresh?: boolean
  /** Where live brands' snapshots are cached. */
  data?: string
}

/** Builds the brands, showing progress on stderr and a closing table on stdout. */
export async function buildBrands(brands: Brand[], options: Options): Promise<void> {
  const { out, games, refresh, data = dataFlag.data.default } = options
  const started = performance.now()
  const progress = createProgress(process.stderr)
  const { snapshotOf, close } = await openSnapshots({ data, games, refresh, warn: progress.warn })
  const built = await buildSites(brands, { out, snapshotOf, onProgress: progress.show }).finally(
    () => {
      progress.clear()
      close()
    },
  )
  console.log(buildTable(built, out, performance.now() - started))
}

export const command = defineCommand({
  args: '[id…]',
  flags: {
    ...brandFlags,
    ...outFlag,
    ...gamesFlag,
    ...dataFlag,
    refresh: { help: 'Fetch each live brand’s lobby again, not from the cache' },
  },
  async run({ args, flags }) {
    await buildBrands(await readBrands({ dir: flags.brands, ids: args, env: flags.env }), flags)
  },
})
