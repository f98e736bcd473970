import { useSyncExternalStore } from 'react'
import type { Game, Paged } from '#contract/lobby.ts'
import { Await } from '#parts/await.tsx'
import { LoadMore } from '#parts/load-more.tsx'
import { useResource } from '#parts/use-resource.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { isFavourite, watchFavourites } from './favourites.ts'
import { type Filter, listOf } from './filter.ts'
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

/** The games that pass a filter, as a grid that grows by pages. */
export function GameResults({ filter, pages, onPages, onReset, built }: Props) {
  const { view, category } = filter
  const loaded = useResource(listOf(filter), { built, pages })
  const shorter = useStillFavourite(view === 'favourites' ? loaded.data : undefined)
  const state = { ...loaded, data: shorter ?? loaded.data }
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
