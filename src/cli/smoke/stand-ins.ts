import type { BrowserContext } from 'playwright'
import type { Brand } from '#contract/brand.ts'
import type { Site } from '#contract/page.ts'
import { resolveGateway } from '#generator/config/resolve/gateway.ts'

/** Keeps a live brand's test away from its real gateway and from a CDN that lacks this build. */
export async function standIn(context: BrowserContext, brand: Brand, origin: string) {
  if (!brand.public.demo) {
    // The sandbox knows none of the brand's own paths, headers and language codes.
    await context.addInitScript((gateway) => {
      let site: Site | undefined
      Object.defineProperty(globalThis, 'lobbykitSite', {
        get: () => site,
        set: (value: Site) => {
          site = { ...value, brand: { ...value.brand, gateway } }
        },
      })
    }, resolveGateway({}))
  }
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
