import type { Game } from '#contract/lobby.ts'
import { classes } from '#ui/classes.ts'
import { Scroller } from '#ui/scroller.tsx'
import { times } from '#ui/state.tsx'
import { GameCard, GameCardSkeleton } from './game-card.tsx'
import styles from './game-list.module.css'

interface Props {
  /** Skeletons of the same size when absent. */
  games?: Game[]
  /** `mosaic` is two scrolling rows in which every seventh game is large. */
  layout: 'grid' | 'row' | 'mosaic'
  /** How many are on the first screen. */
  eager?: number
}

const SKELETONS = { grid: 15, row: 4, mosaic: 7 }

export function GameList({ games, layout, eager = 0 }: Props) {
  const size = (index: number) => classes(layout === 'mosaic' && index % 7 === 0 && styles.large)
  const cards = games
    ? games.map((game, index) => (
        <GameCard key={game.id} game={game} className={size(index)} eager={index < eager} />
      ))
    : times(SKELETONS[layout], (index) => <GameCardSkeleton key={index} className={size(index)} />)
  const Frame = layout === 'grid' ? 'ul' : Scroller
  return <Frame className={styles[layout]}>{cards}</Frame>
}
