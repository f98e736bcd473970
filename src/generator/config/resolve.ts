import type { Brand, PublicBrand } from '#contract/brand.ts'
import type { BrandFile } from '#contract/brand-file.generated.ts'
import { resolveCurated } from '#generator/content/games.ts'
import { resolveContent } from '#generator/content/resolve.ts'
import type { Draft } from './draft.ts'
import { isOpenToSearch } from './environments.ts'
import { pathFrom } from './paths.ts'
import { present, resolveTheme, sorted } from './resolve/defaults.ts'
import { isDemo, resolveAdapter } from './resolve/gateway.ts'
import { resolveLanguages, resolveRegion } from './resolve/region.ts'
import { resolveServices } from './resolve/services.ts'
import { resolveSetup } from './resolve/setup.ts'

function resolveLicence({ licence }: BrandFile): Pick<PublicBrand, 'licence'> {
  if (!licence) return {}
  const required = { holder: present(licence.holder), number: present(licence.number) }
  return { licence: sorted({ ...licence, ...required }) }
}

/** Fills in every default. Only for a draft that passed its checks. */
export function resolveBrand(draft: Draft): Brand {
  const { id, file, config, market, at } = draft
  const { firebase: _, ...setup } = resolveSetup(draft)
  return {
    id,
    file,
    public: {
      name: present(config.name),
      merchantCode: present(config.merchantCode),
      demo: isDemo(config),
      ...resolveLanguages(config),
      ...setup,
      imageHosts: config.cdn?.imageHosts ?? [],
      ...resolveLicence(config),
      ...resolveRegion(config, market),
      ...resolveServices(config),
    },
    theme: resolveTheme(config),
    ...(config.logo && { logo: pathFrom(at(['logo']), config.logo) }),
    ...(config.cdn?.assetHost && { assetHost: config.cdn.assetHost }),
    ...(config.siteUrl && { siteUrl: config.siteUrl }),
    indexed: isOpenToSearch(draft),
    ...(config.gateway?.url && { gatewayUrl: config.gateway.url }),
    ...resolveAdapter(draft),
    ...(config.market && { market: config.market }),
    content: resolveContent(draft, setup.rules),
    ...resolveCurated(draft),
    messages: config.messages ?? {},
  }
}
