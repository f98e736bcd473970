import { deviceStorage } from '#core/storage.ts'

/** Tells the head script and styles whether the `recent` section should hold room for games. */
export function noteRecentGames(hasAny: boolean): void {
  deviceStorage.set('noRecent', !hasAny || undefined)
  // The launch store calls this, and stores also run where there is no page.
  globalThis.document?.documentElement.toggleAttribute('data-no-recent', !hasAny)
}
