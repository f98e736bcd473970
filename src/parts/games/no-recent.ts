import { deviceStorage } from '#core/storage.ts'

/** Tells the head script and styles whether the `recent` section should hold room for games. */
export function noteRecentGames(hasAny: boolean): void {
  deviceStorage.set('noRecent', !hasAny || undefined)
  document.documentElement.toggleAttribute('data-no-recent', !hasAny)
}
