import { go, here } from '#core/navigation.ts'
import { closeOverlay } from '#core/overlays.ts'
import { page } from '#core/page.ts'
import { $session, joinSession, sharedSession } from '#core/session.ts'
import { tabChannel } from '#core/tab-channel.ts'
import { $toast } from '#core/toasts.ts'
import { leaveEntrances } from '#features/auth/panels.ts'
import { accessOf, guardPage } from '#parts/player/access.ts'

/** Without a `kind`, it answers a guest's question. */
interface Message {
  kind?: 'question' | 'login'
  session?: unknown
}

const otherTabs = tabChannel<Message>('login')
let isJoining = false
let hasJoined = false

/** Waits until the tab is seen, since the page that it goes on to may launch a game. */
function goOn(): void {
  if (!hasJoined || document.hidden) return
  hasJoined = false
  // It may say that the player is not logged in.
  $toast.set(undefined)
  closeOverlay('realAccount')
  leaveEntrances()
}

function join(session: unknown): void {
  const { route } = page()
  // A guest on a private page is on the way to log in. A game's page must be opened afresh.
  const isLeaving = !$session.get() && accessOf(route) && route !== 'play'
  isJoining = true
  const isNews = joinSession(session)
  isJoining = false
  if (!isNews) return
  hasJoined = true
  goOn()
  if (isLeaving) go(here() + location.hash, { replace: true }).then(guardPage)
}

function hear({ kind, session }: Message): void {
  if (kind === 'question') otherTabs.post({ session: sharedSession() })
  // A game goes on with the account that launched it.
  else if (!$session.get() || (kind === 'login' && page().route !== 'play')) join(session)
}

/** A new or sleeping tab has heard no news. */
function catchUp(): void {
  if (document.hidden) return
  if ($session.get()) goOn()
  else join(sharedSession())
  if (!$session.get()) otherTabs.post({ kind: 'question' })
}

/** Passes a login between the open tabs, so that one that is not remembered ends with the last. */
export function shareLogin(): void {
  otherTabs.listen(hear)
  $session.listen((session) => {
    if (session && !isJoining) otherTabs.post({ kind: 'login', session: sharedSession() })
  })
  document.addEventListener('visibilitychange', catchUp)
  catchUp()
}
