import { type Ref, useEffect } from 'react'
import type { Game } from '#contract/lobby.ts'
import { loadFavourites } from '#core/finder/favourites.ts'
import { $session } from '#core/session.ts'
import { classes } from '#ui/classes.ts'
import { Scroller } from '#ui/scroller.tsx'
import { times } from '#ui/state.tsx'
import { GameCard, GameCardSkeleton } from './game-card.tsx'
import styles from './game-list.module.css'
import { useAtom } from './use-atom.ts'

interface Props {
  /** Skeletons of the same size when absent. */
  games?: Game[]
  /** `mosaic` is two scrolling rows. */
  layout: 'grid' | 'row' | 'mosaic'
  /** Every seventh game is large: from the first in a hot list, from the seventh in any other. */
  large?: 'hot' | 'other'
  /** How many are on the first screen. */
  eager?: number
  ref?: Ref<HTMLUListElement>
}

const SKELETONS = { grid: 9, row: 4, mosaic: 7 }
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
  const Frame = layout === 'grid' ? 'ul' : Scroller
  return (
    <Frame ref={ref} className={styles[layout]}>
      {cards}
    </Frame>
  )
}
