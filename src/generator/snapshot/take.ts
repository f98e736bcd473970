import type { Brand } from '#contract/brand.ts'
import { gameTypes } from '#contract/categories.ts'
import type { Feed } from '#contract/feed.ts'
import type { Snapshot } from '#contract/lobby.ts'
import type { Language } from '#contract/locales.ts'
import { withoutBarred } from '#core/gateway/barred.ts'
import { listCategory } from '#core/gateway/categories.ts'
import { createGateway } from '#core/gateway/client.ts'
import { getFeed } from '#core/gateway/feed.ts'
import { listProviders } from '#core/gateway/games.ts'
import { adapterAddress } from '#generator/adapter/bundle.ts'

export interface Taken {
  /** The parts that arrived. */
  snapshot: Snapshot
  /** Why the others did not. */
  failures: Error[]
}

/** Written even when empty, or a page would hold a banner's room open and then jump. */
const bannerGroups = [
  ...[
    'home',
    'video',
    'promotion',
    'vip',
    'vip_levels',
    'event',
    'event_detail',
    'reg',
    'download',
  ],
  ...['hot', 'inhouse', ...gameTypes.map((type) => type.toLowerCase())],
]

function feedParts({ banners, promotions, notices }: Feed): Snapshot {
  return {
    ...Object.fromEntries(bannerGroups.map((name) => [`banners:m_${name}`, []])),
    ...Object.groupBy(banners, ({ group }) => `banners:${group}`),
    promotions: promotions.map((promotion) => ({ ...promotion, content: '' })),
    notices: notices.map((notice) => ({ ...notice, content: '' })),
  }
}

/** Reads a brand's public lobby, as a guest's browser would, from the gateway at `base`. */
export async function takeSnapshot(
  { public: brand, adapter }: Brand,
  language: Language,
  { base, fetch }: { base: string; fetch?: typeof globalThis.fetch },
): Promise<Taken> {
  const client = createGateway({
    settings: { ...brand.gateway, base, adapter: adapter && (await adapterAddress(adapter.file)) },
    origin: new URL(base).origin,
    merchantCode: brand.merchantCode,
    currency: brand.currency,
    language,
    fetch,
  })
  const gateway = withoutBarred(client, brand)
  const providers = listProviders(gateway)
  const firstPage = { page: 1, pageSize: brand.pageSizes.list }
  const parts = await Promise.allSettled([
    providers.then((providers) => ({ providers })),
    getFeed(gateway).then(feedParts),
    ...brand.categories.map(async (category) => ({
      [`list:${category}`]: await listCategory(
        gateway,
        brand,
        category,
        firstPage,
        () => providers,
      ),
    })),
  ])
  return {
    snapshot: Object.assign({}, ...parts.map((part) => ('value' in part ? part.value : {}))),
    failures: parts.flatMap((part) => ('reason' in part ? [part.reason] : [])),
  }
}
