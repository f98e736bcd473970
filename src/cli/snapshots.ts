import type { SnapshotSource } from '#generator/build/plan.ts'
import { liveSnapshot } from '#generator/snapshot/live.ts'
import { demoSnapshot } from '#generator/snapshot/take.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { type GamesOptions, openSandbox } from './open-sandbox.ts'

interface Options extends GamesOptions {
  /** Where live brands' snapshots are cached. */
  data: string
  refresh?: boolean
  warn(message: string): void
}

/** Where a build gets each brand's lobby: from its gateway, or from a sandbox of the build's own. */
export async function openSnapshots({ games, encoding, ...live }: Options) {
  // In memory, so that neither play nor a fault switch in a running sandbox changes the pages.
  const sandbox = await openSandbox([], { games, encoding })
  const snapshotOf: SnapshotSource = (brand, language) => {
    const { gatewayUrl } = brand
    if (gatewayUrl) return liveSnapshot({ ...brand, gatewayUrl }, language, live)
    Object.assign(sandbox.state.merchants, merchantsOf([brand]))
    return demoSnapshot(brand, language, (request) => sandbox.fetch(request))
  }
  return { snapshotOf, close: sandbox.close }
}
