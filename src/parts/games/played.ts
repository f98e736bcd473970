import { gateway } from '#core/connection.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { loaded } from '#core/resource.ts'
import { narrow } from '#gateway/categories.ts'
import { listPlayed } from '#gateway/played.ts'
import { $listed, $saves } from './favourite-saves.ts'
import { type ListFilter, providers } from './lobby.ts'

type PlayedFilter = Pick<ListFilter, 'category' | 'provider' | 'classification'>

function playedList(which: 'favourites' | 'recent') {
  return pagedResource(
    async ({ category, ...filter }: PlayedFilter, page) => {
      const query = { ...filter, page, pageSize: brand().pageSizes[which] }
      const narrowed = await narrow(brand(), category, query, () => loaded(providers()))
      const list = await listPlayed(gateway(), which, narrowed)
      const isWhole = list.pages <= 1 && !category && !filter.provider && !filter.classification
      if (which === 'favourites') $listed.set({ ids: list.items.map(({ id }) => id), isWhole })
      return list
    },
    // Another device may have added to either.
    { session: 'required', freshFor: 2000 },
  )
}

/** The lists that are a player's own. */
export const played = { favourites: playedList('favourites'), recent: playedList('recent') }

$saves.listen(() => played.favourites.expire())
