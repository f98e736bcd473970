import { withBlankArt } from '#cli/browser/blank-art.ts'
import { rootOf } from '#cli/built.ts'
import { localSite } from '#cli/server/site.ts'
import { scaledCatalogue } from '#sandbox/catalogue/scaled.ts'
import { seedCatalogue } from '#sandbox/catalogue/seed.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { createSandbox, type Sandbox } from '#sandbox/sandbox.ts'
import { brandOf, brands as demos } from './brands.ts'

/** One worker's servers. They outlive its tests; the sandbox behind them does not. */
export async function startHosts(out: string, brands = demos, scale?: number) {
  const catalogue = scale ? scaledCatalogue(scale) : seedCatalogue()
  const merchants = merchantsOf(brands)
  let sandbox: Sandbox | undefined
  const current = {
    // A closed page's last request can arrive between two tests.
    fetch: async (request: Request, bindings?: object) =>
      sandbox?.fetch(request, bindings) ?? new Response(null, { status: 503 }),
  }
  const sites = await Promise.all(brands.map((brand) => localSite(rootOf(out, brand), current)))
  return {
    out,
    brandOf: (id: string) => brandOf(id, brands),
    originOf: (id: string) => sites[brands.indexOf(brandOf(id, brands))].origin,
    openSandbox({ art = false, profile = 'full' } = {}) {
      sandbox = createSandbox({ catalogue, merchants, profile, scale })
      if (!art) sandbox = withBlankArt(sandbox)
      return sandbox
    },
    closeSandbox() {
      sandbox?.close()
      sandbox = undefined
    },
    close: () => Promise.all(sites.map((site) => site.close())),
  }
}
