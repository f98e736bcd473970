import { mkdir, open } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import type { Profile } from '#sandbox/state/state.ts'
import { withBlankArt } from './browser/blank-art.ts'
import { launchBrowser } from './browser/launch.ts'
import { readBuiltBrands, rootOf } from './built.ts'
import {
  brandFlags,
  defineCommand,
  gamesFlag,
  outFlag,
  profileFlag,
  UsageError,
} from './command.ts'
import { openSandbox } from './open-sandbox.ts'
import { accountFlag, parseTimeout, readAccount } from './platform-flags.ts'
import { parseShard } from './shard.ts'
import { smokeBrand } from './smoke/brand.ts'
import { writeHtmlReport } from './smoke/html-report.ts'
import { writeJunit } from './smoke/junit.ts'
import type { Run } from './smoke/problem.ts'
import { countFailed, report } from './smoke/report.ts'

/** Finds out before a long run, not after it, that a result cannot be written. */
async function prepareOutput(file: string): Promise<void> {
  try {
    await mkdir(dirname(file), { recursive: true })
    await (await open(file, 'a')).close()
  } catch (error) {
    throw new InputError(`Cannot write the file ${file}: ${(error as Error).message}`)
  }
}

export const command = defineCommand({
  args: '[id…]',
  flags: {
    shard: { value: 'i/n', default: '1/1', help: 'Take only part i of n of the brands' },
    timeout: { value: 'S', default: '30', help: 'Seconds that a page or step may take' },
    full: { help: 'Also check every page and overlay for accessibility, in light and dark' },
    audit: { value: 'ID', help: 'As --full for this brand, and for only home in the others' },
    report: { value: 'FILE', help: 'Write an HTML report with a picture of every screen' },
    junit: { value: 'FILE', help: 'Write the results as JUnit XML' },
    live: { help: 'Use each brand’s real gateway, not the sandbox. No game is played' },
    ...accountFlag,
    ...profileFlag,
    ...gamesFlag,
    ...brandFlags,
    ...outFlag,
  },
  async run({ args, flags }) {
    const shard = parseShard(flags.shard)
    const timeout = parseTimeout(flags.timeout)
    if (flags.username && !flags.live) throw new UsageError('--username is only for --live.')
    if (flags.username && args.length !== 1) {
      throw new UsageError('--username needs one brand id, so that no other gateway is sent it.')
    }
    const profile = flags.profile as Profile
    if (flags.live && profile !== 'full') {
      throw new UsageError('--profile chooses a sandbox, which --live does not use.')
    }
    const live = flags.live ? { account: readAccount(flags.username) } : undefined
    // Another shard's brands need not be built here, and one of them may be the one to audit.
    const elsewhere: Brand[] = []
    const brands = await readBuiltBrands(args, flags, (all) => {
      const own = shard(all)
      elsewhere.push(...all.filter((brand) => !own.includes(brand)))
      return own
    })
    if (
      flags.audit !== undefined &&
      ![...brands, ...elsewhere].some(({ id }) => id === flags.audit)
    ) {
      throw new UsageError(`--audit must name one of the brands to check, not "${flags.audit}".`)
    }
    if (brands.length === 0) {
      console.log(`Shard ${flags.shard} has no brands.`)
      return 0
    }
    const demo = live && brands.find((brand) => brand.public.demo)
    if (demo) throw new InputError(`--live needs a gateway.url, and "${demo.id}" has none.`)
    for (const file of [flags.report, flags.junit]) if (file) await prepareOutput(file)

    const sandbox = await openSandbox(brands, {
      games: flags.games,
      encoding: flags.encoding,
      scale: flags.scale,
      profile,
    })
    const runs: Run[] = []
    try {
      await using browser = await launchBrowser()
      const pictures = !!flags.report
      const served = pictures ? sandbox : withBlankArt(sandbox, { drawnOnce: true })
      const options = { browser, sandbox: served, timeout, live, pictures }
      for (const [index, brand] of brands.entries()) {
        const against = live ? ` against ${brand.gatewayUrl}` : ''
        console.error(`Checking ${brand.id}${against} (${index + 1} of ${brands.length})`)
        const least = flags.audit ? 'home' : undefined
        const audit = flags.full || flags.audit === brand.id ? 'all' : least
        const root = rootOf(flags.out, brand)
        const checks = await smokeBrand(brand, { ...options, root, audit })
        console.log(report(brand.id, checks))
        runs.push({ id: brand.id, checks })
      }
    } finally {
      sandbox.close()
    }
    if (flags.report) await writeHtmlReport(flags.report, runs)
    if (flags.junit) await writeJunit(flags.junit, runs)
    const all = runs.flatMap(({ checks }) => checks)
    const failed = countFailed(all)
    console.log(`\n${all.length - failed} checks passed, ${failed} failed`)
    return failed > 0 ? 1 : 0
  },
})
