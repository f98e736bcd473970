import { tabStorage } from '#core/storage.ts'

const KEY = 'inGame'

/** Whether a game has taken over the tab, and the site has not yet caught up with the time in it. */
export const isAway = (): boolean => tabStorage.get(KEY) === true

export function setAway(away: boolean): void {
  tabStorage.set(KEY, away || undefined)
}
