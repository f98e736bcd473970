import type { Brand } from '#contract/brand.ts'
import type { SnapshotSource } from '#generator/build/plan.ts'
import { type Fault, warningAt } from '#generator/config/fault.ts'
import { curatedWarnings } from '#generator/snapshot/curated.ts'
import { knownEntries, liveSnapshot } from '#generator/snapshot/live.ts'
import { demoSnapshot, type Warn } from '#generator/snapshot/take.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { type GamesOptions, openSandbox } from './open-sandbox.ts'

interface Options extends GamesOptions {
  /** Where live brands' snapshots are cached. */
  data: string
  refresh?: boolean
  warn: Warn
}

/** Where a build gets each brand's lobby: from its gateway, or from a sandbox of the build's own. */
export async function openSnapshots({ games, encoding, scale, ...live }: Options) {
  // In memory, so that neither play nor a fault switch in a running sandbox changes the pages.
  const sandbox = await openSandbox([], { games, encoding, scale })
  const snapshotOf: SnapshotSource = (brand, language) => {
    const { gatewayUrl } = brand
    if (gatewayUrl) return liveSnapshot({ ...brand, gatewayUrl }, language, live)
    Object.assign(sandbox.state.merchants, merchantsOf([brand]))
    return demoSnapshot(brand, language, (request) => sandbox.fetch(request), live.warn)
  }
  return { snapshotOf, close: sandbox.close }
}

/** What `build` would say of the games that sections name, as far as is known without a network. */
export async function curatedFaults(brands: Brand[], options: Omit<Options, 'warn'>) {
  const faults: Fault[] = []
  const warn: Warn = (message, at) => at && faults.push(warningAt(at, message))
  const { snapshotOf, close } = await openSnapshots({ ...options, warn })
  try {
    for (const brand of brands) {
      const [first = brand.public.defaultLanguage] = brand.public.languages
      if (!brand.gatewayUrl) await snapshotOf(brand, first)
      else faults.push(...curatedWarnings(brand, await knownEntries(brand, options.data)))
    }
  } finally {
    close()
  }
  return faults
}
