import { $session, isSameVisit, visitOf } from './session.ts'
import { storedRecord, tabStorage } from './storage.ts'

const KEY = 'drafts'
const ASIDE = 'draftsAside'
const OWNER = 'draftsOwner'

/** Something half done in this tab, by name. It survives a reload and a change of language. */
export function readDraft(name: string): Record<string, unknown> {
  return storedRecord(storedRecord(tabStorage.get(KEY))[name])
}

export function writeDraft(name: string, draft: object | undefined): void {
  const drafts = { ...storedRecord(tabStorage.get(KEY)), [name]: draft }
  tabStorage.set(KEY, Object.values(drafts).some(Boolean) ? drafts : undefined)
}

interface Place<Work> {
  get(): Work | undefined
  set(work: Work | undefined): void
}

/**
 * Empties a place at each change of session, so that nothing of one player is left for the next.
 * What it held when a login expired is set `aside`, and comes back if that player logs in again.
 */
export function keepForPlayer<Work>(place: Place<Work>, aside = inMemory<Work>()): void {
  $session.listen((session, before) => {
    const work = isSameVisit() ? (before ? place : aside).get() : undefined
    aside.set(session ? undefined : work)
    place.set(session && work)
  })
}

function inMemory<Work>(): Place<Work> {
  let kept: Work | undefined
  return {
    get: () => kept,
    set(work) {
      kept = work
    },
  }
}

const inTab = (key: string): Place<unknown> => ({
  get: () => tabStorage.get(key),
  set: (work) => tabStorage.set(key, work),
})

export function dropDraftsAside(): void {
  tabStorage.set(ASIDE, undefined)
}

/** Call once the stored session has been restored. */
export function watchDrafts(): void {
  // A remembered login can end, or give way to another player's, while this tab is not running.
  const owner = tabStorage.get(OWNER)
  if (owner && owner !== visitOf($session.get())) tabStorage.set(KEY, undefined)
  $session.subscribe((session) => tabStorage.set(OWNER, visitOf(session)))
  keepForPlayer(inTab(KEY), inTab(ASIDE))
}
