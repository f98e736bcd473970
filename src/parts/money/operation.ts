/**
 * Every call that moves money or points goes through `operate`. It is written down, sent once, and
 * if no clear answer comes, asked about until the gateway settles it. Nothing here sends it again.
 */
import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { $session } from '#core/session.ts'
import { toast, toastDurations, toastFailure } from '#core/toasts.ts'
import { GatewayError } from '#gateway/error.ts'
import { settleOperation } from '#gateway/operations.ts'
import type { Session } from '#gateway/session.ts'
import { balance } from '#parts/player/account.ts'
import {
  beginIntent,
  closeIntent,
  type Intent,
  markDone,
  openIntent,
  type Terms,
} from './journal.ts'

interface Outcome extends Intent {
  status: 'unknown' | 'asking' | 'done' | 'void'
}

/** The last call whose answer was lost, and what is known of it. */
export const $outcome = atom<Outcome | undefined>(undefined)

const FIRST_WAIT = 3000
const LONGEST_WAIT = 60_000

const dependants = new Set<{ expire(): void }>([balance])
let sending: Intent | undefined
let timer: ReturnType<typeof setTimeout> | undefined
let wait = FIRST_WAIT
/** The form behind the unsettled call. It keeps what was typed, unless the call proves to be done. */
let waitingForm: { reset(): void } | undefined

$session.listen(() => {
  clearTimeout(timer)
  sending = waitingForm = undefined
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
  return outcome?.status === 'unknown' || outcome?.status === 'asking'
}

function askLater(intent: Intent): void {
  $outcome.set({ ...intent, status: 'unknown' })
  clearTimeout(timer)
  timer = setTimeout(askOutcome, wait)
  wait = Math.min(wait * 2, LONGEST_WAIT)
}

function unsettled(session: Session): Intent | undefined {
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
  clearTimeout(timer)
  $outcome.set({ ...intent, status: 'asking' })
  const status = await settleOperation(gateway(), intent.key).catch(() => 'running' as const)
  if (session !== $session.get()) return
  if (status === 'running') return askLater(intent)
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
    throw new GatewayError('refused', { code: 'operation.unsettled' })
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
    if (error instanceof GatewayError && error.kind === 'refused') {
      closeIntent(session, intent)
      throw error
    }
    if (session === $session.get()) askLater(intent)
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
