import { useSyncExternalStore } from 'react'
import type { Game } from '#contract/lobby.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { useSupports } from '#parts/use-flag.ts'
import * as styles from './favourite-button.module.css'
import { isFavourite, setFavourite, watchFavourites } from './favourites.ts'

/** Each heart watches its own answer, so a tap renders one button however long the list is. */
export function FavouriteButton({ game }: { game: Game }) {
  const on = useSyncExternalStore(
    watchFavourites,
    () => !!isFavourite(game.id),
    () => false,
  )
  if (!useSupports('favouriteIds') || !href('favourites')) return null
  return (
    <button
      type="button"
      aria-label={t('finder.favourite', { name: game.name })}
      aria-pressed={on}
      className={styles.heart}
      onClick={() => setFavourite(game, !on)}
    />
  )
}
