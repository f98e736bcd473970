import { atom } from 'nanostores'
import { integer } from '#gateway/decode.ts'
import type { Session } from '#gateway/session.ts'
import { brand } from './page.ts'
import { deviceStorage, storedRecord, tabStorage } from './storage.ts'

const KEY = 'MC_SESSION_INFO'
const LOGOUTS = 'logouts'
/** The player whose latest login ticked "Remember me". */
const REMEMBERED = 'remembered'

export type Role = 'guest' | 'trial' | 'member' | 'agent'

/** Pages are built for a guest; the stored session is loaded only in the browser. */
export const $session = atom<Session | undefined>(undefined)

export function roleOf(session: Session | undefined): Role {
  // A type that we do not know gets the fewest rights.
  return session ? (brand().gateway.sessionTypes[session.type] ?? 'trial') : 'guest'
}

function stored(value: unknown): Session | undefined {
  const { token, merchantCode, userName, type, firstTimeLogin } = storedRecord(value)
  if (typeof token !== 'string' || typeof merchantCode !== 'string') return undefined
  if (!token || typeof userName !== 'string' || typeof type !== 'number') return undefined
  return { token, merchantCode, userName, type, firstTimeLogin: firstTimeLogin === true }
}

export function storedSession(): Session | undefined {
  return stored(tabStorage.get(KEY)) ?? stored(deviceStorage.get(KEY))
}

export const playerOf = (session?: Session) =>
  session && `${session.merchantCode}:${session.userName}`

export function restoreSession(): void {
  const remembered = playerOf(stored(deviceStorage.get(KEY)))
  if (remembered) deviceStorage.set(REMEMBERED, remembered)
  $session.set(storedSession())
}

const logouts = () => integer(deviceStorage.get(LOGOUTS)) ?? 0

export function countLogout(): void {
  deviceStorage.set(LOGOUTS, logouts() + 1)
}

/** Whether another tab logged out while this one was discarded, or away at a payment page. */
export function missedLogout(): boolean {
  return logouts() > (integer(storedRecord(tabStorage.get(KEY)).logouts) ?? Infinity)
}

/**
 * `remember` keeps the session beyond this tab. Leave it out where the player was not asked, as
 * after a reset: their own last choice then stands.
 */
export function beginSession(
  session: Session,
  { remember = deviceStorage.get(REMEMBERED) === playerOf(session) } = {},
): void {
  // Free play is nobody's login, so it leaves alone the one that the device remembers.
  if (remember || roleOf(session) !== 'trial') {
    deviceStorage.set(KEY, remember ? session : undefined)
    deviceStorage.set(REMEMBERED, remember ? playerOf(session) : undefined)
    deviceStorage.set('autoLogin', remember ? 1 : 0)
  }
  tabStorage.set(KEY, remember ? undefined : { ...session, logouts: logouts() })
  $session.set(session)
}

/** An expiry leaves alone a newer session that another tab has remembered; a logout does not. */
export function endSession({ expired = false } = {}): void {
  const isOwn = stored(deviceStorage.get(KEY))?.token === $session.get()?.token
  if (isOwn || !expired) deviceStorage.set(KEY, undefined)
  tabStorage.set(KEY, undefined)
  $session.set(undefined)
}

/** Call before a wait. The result tells whether the answer still belongs to whoever is signed in. */
export function samePlayer(): () => boolean {
  const session = $session.get()
  return () => session === $session.get()
}
