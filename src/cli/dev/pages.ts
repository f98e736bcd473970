import type { Handler } from '#cli/server/listen.ts'
import type { BackEnd } from '#cli/server/site.ts'
import { unbuiltSite, withTag } from '#cli/server/unbuilt-site.ts'
import type { Brand } from '#contract/brand.ts'
import { brandAssets } from '#generator/assets/brand-assets.ts'
import type { SnapshotSource } from '#generator/build/plan.ts'
import { inlineScripts } from '#generator/emit/html.ts'
import { redirectScript } from '#generator/emit/redirect-page.ts'
import type { DevServer } from '#integration/dev-server.ts'
import { clientTag } from './screens.ts'

export interface Sources {
  astro: DevServer
  snapshotOf: SnapshotSource
}

/** One version of a brand, whose pages Astro's server renders each time they are asked for. */
export async function devPages(
  brand: Brand,
  version: string,
  { astro, snapshotOf }: Sources,
  backEnd: BackEnd,
): Promise<Handler> {
  const site = await unbuiltSite(brand, {
    ...backEnd,
    snapshotOf,
    assetsOf: brandAssets,
    async render(context, page) {
      const [html = ''] = (await astro.render({ context, pages: [page] })).pages
      return withTag(html, clientTag(version))
    },
    inlineScripts: async () => [...inlineScripts(await astro.renderProbe()), redirectScript],
    limits: "frame-ancestors 'self'",
  })
  // The first language is the one that warns of games which sections name in vain.
  await site.contextIn(brand.public.languages[0] ?? brand.public.defaultLanguage)
  return site.handler
}
