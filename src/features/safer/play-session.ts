import { $session } from '#core/session.ts'
import { storedRecord, tabStorage } from '#core/storage.ts'

/** A stored name, which an open tab carries from one release to the next. */
const KEY = 'sitting'
/** This long without a game ends a play session, as it does on the gateway. */
const GAP = 30 * 60_000

/** A stretch of play, across games. The tab keeps its own count for when the gateway gives none. */
export interface PlaySession {
  /** The gateway's, once it has answered. */
  id?: string
  /** By `performance.now()`. */
  began: number
  /** The second of the last reality check. */
  reminded: number
  net?: number
}

const numberIn = (stored: unknown) => (typeof stored === 'number' ? stored : Number.NaN)

export const secondsOf = ({ began }: PlaySession) => Math.floor((performance.now() - began) / 1000)

export function savePlaySession({ id, began, reminded }: PlaySession): void {
  const elapsed = performance.now() - began
  tabStorage.set(KEY, { player: $session.get()?.userName, id, elapsed, reminded, at: Date.now() })
}

/** The player's last play session if it still runs, or else a new one. Time in a game never ends it. */
export function resumePlaySession({ wasInGame = false } = {}): PlaySession {
  const { player, id, elapsed, reminded, at } = storedRecord(tabStorage.get(KEY))
  // Only the phone's clock spans page loads. A difference is right even when the clock is wrong.
  const gap = Math.max(0, Date.now() - numberIn(at))
  // Where the gateway counts, it says whether the time between two games was play.
  const began = performance.now() - numberIn(elapsed) - (id && !wasInGame ? 0 : gap)
  const runs = player === $session.get()?.userName && began <= performance.now()
  if (!runs || (gap >= GAP && !wasInGame)) return { began: performance.now(), reminded: 0 }
  // A corrupt mark in the future would silence every reality check.
  const last = numberIn(reminded) * 1000 <= numberIn(elapsed) ? numberIn(reminded) : 0
  return { id: typeof id === 'string' ? id : undefined, began, reminded: last }
}
