/**
 * Every call that moves money or points goes through `operate`. It is written down, sent once, and
 * if no clear answer comes, asked about until the gateway settles it. Where the gateway cannot, the
 * player is asked to check. Nothing here sends it again.
 */
import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { supports } from '#core/feature-flags.ts'
import { now } from '#core/now.ts'
import { $session, isSameVisit } from '#core/session.ts'
import { toast, toastDurations, toastFailure } from '#core/toasts.ts'
import { GatewayError, isAbsent, isRefused } from '#gateway/error.ts'
import { settleOperation } from '#gateway/operations.ts'
import type { Session } from '#gateway/session.ts'
import { balance } from '#parts/player/account.ts'
import {
  beginIntent,
  closeIntent,
  type Intent,
  keepIntent,
  markDone,
  openIntent,
  type Terms,
} from './journal.ts'

interface Outcome extends Intent {
  /** `unknowable`: the platform has no call that could say. */
  status: 'unknown' | 'asking' | 'unknowable' | 'done' | 'void'
  /** The gateway has had its time to settle it, so the player may check for themselves and go on. */
  isOverdue?: boolean
}

/** The last call whose answer was lost, and what is known of it. */
export const $outcome = atom<Outcome | undefined>(undefined)

const FIRST_WAIT = 3000
const LONGEST_WAIT = 60_000
/** How long after a call the player is held back while questions about it fail. */
const PATIENCE = 90_000
/** The same, while the gateway answers that it is still working on it. */
const PATIENCE_IF_RUNNING = 600_000

const dependants = new Set<{ expire(): void }>([balance])
let sending: Intent | undefined
let timer: ReturnType<typeof setTimeout> | undefined
let wait = FIRST_WAIT
/** The form behind the unsettled call. It keeps what was typed, unless the call proves to be done. */
let waitingForm: { reset(): void } | undefined

$session.listen(() => {
  clearTimeout(timer)
  sending = undefined
  // After an expiry the form is filled in again, and must still be emptied if the call was done.
  if (!isSameVisit()) waitingForm = undefined
  $outcome.set(undefined)
})

/** Has a resource load again whenever money has moved, as the balance does. */
export function followsMoney<Dependant extends { expire(): void }>(
  dependant: Dependant,
): Dependant {
  dependants.add(dependant)
  return dependant
}

export function moneyMoved(): void {
  for (const dependant of dependants) dependant.expire()
}

export function isUnsettled(outcome: Outcome | undefined): boolean {
  return !!outcome && outcome.status !== 'done' && outcome.status !== 'void'
}

function leaveToPlayer(intent: Intent): void {
  $outcome.set({ ...intent, status: 'unknowable', isOverdue: true })
}

function askLater(intent: Intent & Pick<Outcome, 'isOverdue'>, patience = PATIENCE): void {
  // In either direction, since a phone's clock can be set back.
  const isOverdue = intent.isOverdue || Math.abs(now() - (intent.at ?? 0)) > patience
  $outcome.set({ ...intent, status: 'unknown', isOverdue })
  clearTimeout(timer)
  timer = setTimeout(askOutcome, wait)
  wait = Math.min(wait * 2, LONGEST_WAIT)
}

/** Drops what the player was to check, once another tab has had its answer or their word on it. */
function dropIfClosed(): boolean {
  const [session, outcome] = [$session.get(), $outcome.get()]
  if (!session || !outcome?.isOverdue || !isUnsettled(outcome)) return false
  const note = openIntent(session)
  const isClosed = note?.key !== outcome.key || !!note.done
  if (isClosed) forget()
  return isClosed
}

/** Call when another tab has written to storage. */
export function catchUpWithOtherTabs(): void {
  if (dropIfClosed()) askOutcome()
}

function forget(): void {
  clearTimeout(timer)
  // A form that is still filled in would be one tap from a repeat.
  waitingForm?.reset()
  waitingForm = undefined
  $outcome.set(undefined)
  moneyMoved()
}

function unsettled(session: Session): Intent | undefined {
  dropIfClosed()
  if (isUnsettled($outcome.get())) return $outcome.get()
  const intent = openIntent(session)
  return intent?.done ? undefined : intent
}

/** Asks about the unsettled call, if there is one: also from before a reload, or another tab's. */
export async function askOutcome(): Promise<void> {
  const session = $session.get()
  if (!session || sending || $outcome.get()?.status === 'asking') return
  const intent = unsettled(session)
  if (!intent) {
    // Settled on a screen that could not say so, or before a reload.
    const untold = openIntent(session)
    if (untold && !$outcome.get()) $outcome.set({ ...untold, status: 'done' })
    return
  }
  if ($outcome.get()?.status === 'unknowable') return
  if (!supports('settleOperation')) return leaveToPlayer(intent)
  clearTimeout(timer)
  const asking = { ...intent, status: 'asking' } as const
  $outcome.set(asking)
  const status = await settleOperation(gateway(), intent.key).catch((error) =>
    isAbsent(error) ? 'absent' : 'failed',
  )
  // The player has changed meanwhile, or has checked and gone on.
  if ($outcome.get() !== asking) return
  if (status === 'absent') return leaveToPlayer(intent)
  if (status === 'failed') return askLater(intent)
  if (status === 'running') return askLater({ ...intent, isOverdue: false }, PATIENCE_IF_RUNNING)
  if (status === 'done') {
    markDone(session, intent)
    waitingForm?.reset()
  } else closeIntent(session, intent)
  waitingForm = undefined
  $outcome.set({ ...intent, status })
  moneyMoved()
}

export function dismissOutcome(): void {
  const [session, outcome] = [$session.get(), $outcome.get()]
  if (!session || !outcome || isUnsettled(outcome)) return
  closeIntent(session, outcome)
  $outcome.set(undefined)
}

/** The player has looked for themselves. The outcome stays unknown, and holds nothing back. */
export function confirmChecked(): void {
  const [session, outcome] = [$session.get(), $outcome.get()]
  if (!session || !outcome?.isOverdue || !isUnsettled(outcome)) return
  closeIntent(session, outcome)
  forget()
  // Another tab may have lost an answer since.
  askOutcome()
}

/**
 * Sends one money call under a new key. Gives `{ value }` when it went through, throws when it was
 * refused, and gives nothing when the outcome is unknown, which `$outcome` then follows.
 * `label` names the call to the player, such as "Withdraw ₱500.00".
 */
export async function operate<Value>(
  label: string,
  send: (key: string) => Promise<Value>,
  terms: Terms = {},
): Promise<{ value: Value } | undefined> {
  const session = $session.get()
  if (!session) throw new GatewayError('expired')
  if (sending || unsettled(session)) {
    askOutcome()
    const code = $outcome.get()?.isOverdue ? 'operation.unchecked' : 'operation.unsettled'
    throw new GatewayError('refused', { code })
  }
  const intent = beginIntent(session, label, terms)
  sending = intent
  wait = FIRST_WAIT
  $outcome.set(undefined)
  try {
    const value = await send(intent.key)
    closeIntent(session, intent)
    moneyMoved()
    return session === $session.get() ? { value } : undefined
  } catch (error) {
    // Only the gateway's own "no" is certain. A proxy can say anything else after passing it on.
    if (isRefused(error)) {
      closeIntent(session, intent)
      throw error
    }
    keepIntent(session, intent)
    if (session === $session.get()) {
      if (supports('settleOperation')) askLater(intent)
      else leaveToPlayer(intent)
    }
    // It may have, and the gateway's own lists can show that before the key is settled.
    moneyMoved()
    return undefined
  } finally {
    if (sending === intent) sending = undefined
  }
}

/** What a form's `send` returns when `operate` gave nothing. */
export function awaitOutcome(form: { reset(): void }): 'undecided' {
  waitingForm = form
  return 'undecided'
}

/** `operate` for a button with no form around it: the result is told in a toast. */
export async function operateNow(
  label: string,
  send: (key: string) => Promise<unknown>,
  success: string,
  terms?: Terms,
): Promise<void> {
  const duration = toastDurations.short
  try {
    if (await operate(label, send, terms)) toast(success, { tone: 'success', duration })
  } catch (error) {
    toastFailure(error)
    // A refusal means that the screen was out of date.
    moneyMoved()
  }
}
