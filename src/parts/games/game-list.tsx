import { type Ref, useEffect } from 'react'
import type { Game } from '#contract/lobby.ts'
import { $session } from '#core/session.ts'
import { useAtom } from '#parts/use-atom.ts'
import { classes } from '#ui/classes.ts'
import { Scroller } from '#ui/scroller.tsx'
import { times } from '#ui/state.tsx'
import { loadFavourites } from './favourites.ts'
import { GameCard, GameCardSkeleton } from './game-card.tsx'
import styles from './game-list.module.css'
import rows from './game-rows.module.css'

interface Props {
  /** Skeletons of the same size when absent. */
  games?: Game[]
  /** `mosaic` is two scrolling rows. */
  layout: 'grid' | 'row' | 'mosaic'
  /** Every seventh game is large: from the first in a hot list, from the seventh in any other. */
  large?: 'hot' | 'other'
  /** How many are on the first screen. */
  eager?: number
  /** The element that scrolls, in a row or a mosaic. */
  ref?: Ref<HTMLUListElement>
}

const SKELETONS = { grid: 9, row: 4, mosaic: 7 }
/** Ten rows. The browser skips whole blocks off screen; watching each card costs more than it saves. */
const BLOCK = 30
const FIRST_LARGE = { hot: 0, other: 6 }

export function GameList({ games, layout, large, eager = 0, ref }: Props) {
  const session = useAtom($session)
  useEffect(() => {
    if (session) loadFavourites()
  }, [session])
  const size = (index: number) => classes(large && index % 7 === FIRST_LARGE[large] && styles.large)
  const cards = games
    ? games.map((game, index) => (
        <GameCard key={game.id} game={game} className={size(index)} eager={index < eager} />
      ))
    : times(SKELETONS[layout], (index) => <GameCardSkeleton key={index} className={size(index)} />)
  if (layout !== 'grid') {
    return (
      <Scroller ref={ref} ahead={layout === 'row' ? 5 : 10} className={rows[layout]}>
        {cards}
      </Scroller>
    )
  }
  // Large tiles would leave holes at the end of a block, and only short lists have them.
  const perBlock = large ? Math.max(cards.length, BLOCK) : BLOCK
  return (
    <div className={styles.blocks}>
      {times(Math.ceil(cards.length / perBlock), (block) => (
        <ul key={block} className={styles.grid}>
          {cards.slice(block * perBlock, (block + 1) * perBlock)}
        </ul>
      ))}
    </div>
  )
}
