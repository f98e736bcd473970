import type { BrowserContext } from 'playwright'
import type { Brand } from '#contract/brand.ts'
import type { Site } from '#contract/page.ts'
import { resolveGateway } from '#generator/config/resolve/gateway.ts'

/**
 * Sends a live brand's calls to the local server. The sandbox there knows none of the brand's own
 * paths, headers and language codes; a real gateway needs them, but would refuse this origin a direct call.
 */
export async function standInForGateway(context: BrowserContext, brand: Brand, isLive: boolean) {
  if (brand.public.demo) return
  const settings = isLive ? { ...brand.public.gateway, base: '/wps' } : resolveGateway({})
  await context.addInitScript((gateway) => {
    let site: Site | undefined
    Object.defineProperty(globalThis, 'lobbykitSite', {
      get: () => site,
      set: (value: Site) => {
        site = { ...value, brand: { ...value.brand, gateway } }
      },
    })
  }, settings)
}

/** Answers for a CDN from the build, which the CDN does not have yet. */
export async function standInForCdn(context: BrowserContext, brand: Brand, origin: string) {
  const { assetHost } = brand
  if (!assetHost) return
  await context.route(
    ({ href }) => href.startsWith(`${assetHost}/m/`),
    (route) =>
      route
        .fetch({ url: origin + route.request().url().slice(assetHost.length) })
        .then((response) => route.fulfill({ response }))
        // The page was closed meanwhile, or else the aborted request is reported.
        .catch(() => route.abort().catch(() => {})),
  )
}
