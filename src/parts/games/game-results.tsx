import { useMemo, useSyncExternalStore } from 'react'
import { breakpoints } from '#contract/breakpoints.ts'
import type { Game, Paged } from '#contract/lobby.ts'
import { brand } from '#core/page.ts'
import { Await } from '#parts/await.tsx'
import { LoadMore } from '#parts/load-more.tsx'
import { useResource } from '#parts/use-resource.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { isFavourite, watchFavourites } from './favourites.ts'
import { type Filter, isOwn, listOf } from './filter.ts'
import { GameList } from './game-list.tsx'
import { NoGames } from './no-games.tsx'

interface Props {
  filter: Filter
  pages: number
  /** By default the page count goes into the address. */
  onPages?(pages: number): void
  onReset?(): void
  built?: Paged<Game>
}

/** A list of favourites without those that the player has just removed. */
function useStillFavourite(list: Paged<Game> | undefined): Paged<Game> | undefined {
  const kept = () => list?.items.filter(({ id }) => isFavourite(id) !== false) ?? []
  const removed = () => (list?.items.length ?? 0) - kept().length
  const count = useSyncExternalStore(watchFavourites, removed, () => 0)
  return list && count
    ? { ...list, items: kept(), total: list.total && list.total - count }
    : undefined
}

/** Enough games to fill a wide window, in whole rows of five or six. */
const WIDE_PAGE = 30

function watchWidth(changed: () => void): () => void {
  const query = matchMedia(breakpoints.wide)
  query.addEventListener('change', changed)
  return () => query.removeEventListener('change', changed)
}

/** A wide screen takes several of the gateway's pages at a time. */
function usePagesToShow(pages: number, { view, size = 'list' }: Filter): number {
  const isWide = useSyncExternalStore(
    watchWidth,
    () => matchMedia(breakpoints.wide).matches,
    () => false,
  )
  const step = isWide ? Math.ceil(WIDE_PAGE / brand().pageSizes[isOwn(view) ? view : size]) : 1
  return Math.ceil(pages / step) * step
}

/** A game that is as it was built stays the same object, so that its card is not drawn again. */
function withBuilt(list: Paged<Game> | undefined, built: Paged<Game> | undefined) {
  if (!list || !built || list === built) return list
  const items = list.items.map((game, index) => {
    const known = built.items[index]
    return known && JSON.stringify(known) === JSON.stringify(game) ? known : game
  })
  return { ...list, items }
}

/** The games that pass a filter, as a grid that grows by pages. */
export function GameResults({ filter, pages: asked, onPages, onReset, built }: Props) {
  const { view, category } = filter
  const pages = usePagesToShow(asked, filter)
  const loaded = useResource(listOf(filter), { built, pages })
  const shorter = useStillFavourite(view === 'favourites' ? loaded.data : undefined)
  const data = useMemo(() => withBuilt(loaded.data, built), [loaded.data, built])
  const state = { ...loaded, data: shorter ?? data }
  const large = view === 'hot' || category === 'HOT' ? 'hot' : undefined
  return (
    <div>
      <Await state={state} skeleton={<GameList layout="grid" large={large} />}>
        {({ items, page, pages }) =>
          items.length || page < pages ? (
            <GameList
              layout="grid"
              large={large}
              games={items}
              eager={3}
              Window={WindowedList}
              onNear={state.onNear}
            />
          ) : (
            <NoGames filter={filter} onReset={onReset} />
          )
        }
      </Await>
      <LoadMore state={state} pages={pages} onPages={onPages} />
    </div>
  )
}
