import type { Category } from '#contract/categories.ts'
import type { Period } from '#contract/lobby.ts'
import { gateway } from './connection.ts'
import { listCategory } from './gateway/categories.ts'
import { getFeed } from './gateway/feed.ts'
import { listProviders, listWinners } from './gateway/games.ts'
import { brand } from './page.ts'
import { pagedResource } from './paged-resource.ts'
import { resource } from './resource.ts'

export const feed = resource(() => getFeed(gateway()), { session: 'optional' })

export const providers = resource(() => listProviders(gateway()), { freshFor: 600_000 })

export const winners = resource(() => listWinners(gateway()))

export interface ListFilter {
  category: Category
  provider?: string
  classification?: string
}

async function knownProviders() {
  await providers().ensure()
  const { data, error } = providers().$state.get()
  if (!data) throw error
  return data
}

export const gameList = pagedResource(
  ({ category, ...filter }: ListFilter, page) =>
    listCategory(
      gateway(),
      brand(),
      category,
      { ...filter, page, pageSize: brand().pageSizes.list },
      knownProviders,
    ),
  { freshFor: 300_000 },
)

/** What has begun and not yet ended at `now`. */
export function current<Item extends Period>(items: Item[], now: number): Item[] {
  return items.filter(({ starts = now, ends = now }) => starts <= now && now <= ends)
}
