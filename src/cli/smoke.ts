import { launchBrowser } from './browser/launch.ts'
import { readBuiltBrands, rootOf } from './built.ts'
import { brandFlags, defineCommand, gamesFlag, outFlag, UsageError } from './command.ts'
import { openSandbox } from './open-sandbox.ts'
import { smokeBrand } from './smoke/brand.ts'
import type { Check } from './smoke/problem.ts'
import { countFailed, report } from './smoke/report.ts'
import { parseShard } from './smoke/shard.ts'

export const command = defineCommand({
  args: '[id…]',
  flags: {
    shard: { value: 'i/n', default: '1/1', help: 'Take only part i of n of the brands' },
    timeout: { value: 'S', default: '30', help: 'Seconds that a page or step may take' },
    ...gamesFlag,
    ...brandFlags,
    ...outFlag,
  },
  async run({ args, flags }) {
    const shard = parseShard(flags.shard)
    const timeout = Number(flags.timeout) * 1000
    if (!(timeout > 0 && timeout <= 3_600_000)) {
      throw new UsageError(
        `--timeout must be a number of seconds up to 3600, not "${flags.timeout}".`,
      )
    }
    const brands = shard(await readBuiltBrands(args, flags))
    const sandbox = await openSandbox(brands, { games: flags.games })
    const all: Check[] = []
    try {
      await using browser = await launchBrowser()
      for (const [index, brand] of brands.entries()) {
        console.error(`Checking ${brand.id} (${index + 1} of ${brands.length})`)
        const root = rootOf(flags.out, brand)
        const checks = await smokeBrand(brand, { browser, sandbox, root, timeout })
        console.log(report(brand.id, checks))
        all.push(...checks)
      }
    } finally {
      sandbox.close()
    }
    const failed = countFailed(all)
    console.log(`\n${all.length - failed} checks passed, ${failed} failed`)
    return failed > 0 ? 1 : 0
  },
})
