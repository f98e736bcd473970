import { fold } from '#contract/fold.ts'
import type { Game, Paged } from '#contract/lobby.ts'
import { gateway } from '#core/connection.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { loaded, resource } from '#core/resource.ts'
import { narrow } from '#gateway/categories.ts'
import { listPlayed } from '#gateway/played.ts'
import { $listed, $saves } from './favourite-saves.ts'
import { type ListFilter, providers } from './lobby.ts'

type Which = 'favourites' | 'recent'
type PlayedFilter = Pick<ListFilter, 'category' | 'provider' | 'classification' | 'name'>

const LARGEST_PAGE = 200
/** A gateway that misreports its page count must not keep a phone calling. */
const MOST_PAGES = 100

async function read(
  which: Which,
  { category, ...filter }: PlayedFilter,
  page: number,
  pageSize: number,
) {
  const query = { ...filter, page, pageSize }
  return listPlayed(
    gateway(),
    which,
    await narrow(brand(), category, query, () => loaded(providers())),
  )
}

/** Neither call takes a name, so a search reads the whole list once and looks through it. */
const wholeList = resource(
  async ({ which, ...filter }: PlayedFilter & { which: Which }) => {
    const games = new Map<string, Game>()
    let longest = 0
    for (let page = 1; page <= MOST_PAGES; page++) {
      const { items, pages, total } = await read(which, filter, page, LARGEST_PAGE)
      const before = games.size
      for (const game of items) games.set(game.id, game)
      longest = Math.max(longest, items.length)
      // A platform may give fewer than were asked for, so a page is short only beside its others.
      const isWhole = total === undefined ? items.length < longest : games.size >= total
      const isLast = page >= pages && isWhole
      if (isLast || (games.size === before && (items.length || page >= pages))) break
    }
    return [...games.values()]
  },
  { session: 'required' },
)

function playedList(which: Which) {
  return pagedResource(
    async ({ name, ...filter }: PlayedFilter, page): Promise<Paged<Game>> => {
      if (name) {
        const [all, wanted] = [await loaded(wholeList({ which, ...filter })), fold(name)]
        const items = all.filter((game) => fold(game.name).includes(wanted))
        return { items, page, pages: 1, total: items.length }
      }
      const list = await read(which, filter, page, brand().pageSizes[which])
      const isWhole = list.pages <= 1 && !Object.values(filter).some(Boolean)
      if (which === 'favourites') $listed.set({ ids: list.items.map(({ id }) => id), isWhole })
      return list
    },
    // Another device may have added to either.
    { session: 'required', freshFor: 2000 },
  )
}

/** The lists that are a player's own. */
export const played = { favourites: playedList('favourites'), recent: playedList('recent') }

$saves.listen(() => {
  wholeList.expire()
  played.favourites.expire()
})
