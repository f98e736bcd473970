import type { Brand } from '#contract/brand.ts'
import { buildSites } from '#generator/build/build.ts'
import type { SnapshotSource } from '#generator/build/plan.ts'
import { demoSnapshot } from '#generator/snapshot/demo.ts'
import { liveSnapshot } from '#generator/snapshot/live.ts'
import { readCatalogue } from '#sandbox/catalogue/import.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { readBrands } from './brands.ts'
import { createProgress } from './build-progress.ts'
import { buildTable } from './build-table.ts'
import { brandFlags, dataFlag, defineCommand, gamesFlag, outFlag } from './command.ts'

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
  const catalogue = games === undefined ? undefined : await readCatalogue(games)
  // In memory, so that neither play nor a fault switch in a running sandbox changes the pages.
  const sandbox = createSandbox({ catalogue, merchants: merchantsOf(brands) })
  const progress = createProgress(process.stderr)

  const snapshotOf: SnapshotSource = (brand, language) => {
    const { gatewayUrl } = brand
    return gatewayUrl
      ? liveSnapshot({ ...brand, gatewayUrl }, language, { data, refresh, warn: progress.warn })
      : demoSnapshot(brand, language, (request) => sandbox.fetch(request))
  }

  const built = await buildSites(brands, { out, snapshotOf, onProgress: progress.show }).finally(
    () => {
      progress.clear()
      sandbox.close()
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
