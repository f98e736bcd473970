import type { PageSizes } from '#contract/brand.ts'
import type { Category } from '#contract/categories.ts'
import { gateway } from '#core/connection.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { loaded, resource } from '#core/resource.ts'
import { type CategoryQuery, listCategory } from '#gateway/categories.ts'
import { listProviders, listWinners } from '#gateway/games.ts'
import { findHotGames } from '#gateway/hot-games.ts'

export const providers = resource(() => listProviders(gateway()), { freshFor: 600_000 })

export const winners = resource(() => listWinners(gateway()))

const hotGames = resource(() => findHotGames(gateway()), { freshFor: 300_000 })

export interface ListFilter extends Omit<CategoryQuery, 'page' | 'pageSize'> {
  /** Every game when absent. */
  category?: Category
  /** Which of the brand's page sizes applies. */
  size?: keyof PageSizes
  /** In place of the brand's. */
  pageSize?: number
}

export const gameList = pagedResource(
  ({ category, size = 'list', ...filter }: ListFilter, page) =>
    listCategory(
      gateway(),
      brand(),
      category,
      { pageSize: brand().pageSizes[size], ...filter, page },
      () => loaded(providers()),
      () => loaded(hotGames()),
    ),
  { freshFor: 300_000 },
)
