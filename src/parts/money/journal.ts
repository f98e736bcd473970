import { t } from '#core/i18n.ts'
import { now } from '#core/now.ts'
import { playerOf } from '#core/session.ts'
import { deviceStorage, storedRecord } from '#core/storage.ts'
import { integer, oneOf } from '#gateway/decode.ts'
import type { Session } from '#gateway/session.ts'
import { readSpareNote, writeSpareNote } from './spare-note.ts'

const kinds = ['deposit', 'withdrawal', 'transfer', 'cancel'] as const

/** For a spare note, which has no label. */
const names = {
  deposit: 'shell.deposit',
  withdrawal: 'cashier.withdraw',
  transfer: 'cashier.transfer',
  cancel: 'cashier.cancelWithdrawal',
} as const

export interface Terms {
  /** Decides what "it went through" means. Without one, only that the request was received. */
  kind?: (typeof kinds)[number]
  /** Minor units. */
  amount?: number
}

/** A money call that has been sent, and whose outcome the player has yet to acknowledge. */
export interface Intent extends Terms {
  key: string
  /** What the player asked for, in their words. */
  label: string
  /** When it was sent. A note from 0.1.0 does not say. */
  at?: number
  /** The gateway has said that it took effect. It may forget the key, so it is not asked again. */
  done?: boolean
}

// On the device and by player, so that it outlasts the tab and an expired session.
const slot = (session: Session) => `unsettled:${playerOf(session)}`

/** A time after this cannot be formatted. */
const LAST_DATE = 8.64e15

function read(stored: unknown): Intent | undefined {
  const { key, label: text, kind, amount, at, done } = storedRecord(stored)
  // The gateway would never settle a key that it cannot read.
  if (typeof key !== 'string' || !/^[\w-]{16,64}$/.test(key)) return undefined
  const label = typeof text === 'string' ? text : ''
  // A key and a label are a whole entry too.
  const named = label.startsWith(`${t('shell.deposit')} · `) ? 'deposit' : undefined
  const known = oneOf(kind, kinds) ?? named
  const sentAt = Number(at)
  return {
    key,
    label: label || (known ? t(names[known]) : ''),
    kind: known,
    amount: integer(amount),
    at: sentAt > 0 && sentAt < LAST_DATE ? sentAt : undefined,
    done: !!done,
  }
}

export function openIntent(session: Session): Intent | undefined {
  const [key, kind, done, at] = readSpareNote(slot(session))?.split('.') ?? []
  const found = [read(deviceStorage.get(slot(session))), read({ key, kind, done, at })]
  return found.find((intent) => intent && !intent.done) ?? found.find(Boolean)
}

function write(session: Session, intent: Intent | undefined): void {
  const name = slot(session)
  deviceStorage.set(name, intent)
  const spare = deviceStorage.isSaved(name) ? undefined : intent
  // A copy in this tab's memory would hide what other tabs do with the note.
  if (spare) deviceStorage.set(name, undefined)
  const parts = spare && [spare.key, spare.kind, spare.done ? 'done' : '', spare.at]
  writeSpareNote(name, parts?.join('.'))
}

export function beginIntent(session: Session, label: string, terms: Terms): Intent {
  // Not `randomUUID`, which a preview on a plain-HTTP address lacks.
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
  const intent = { key, label, at: now(), ...terms }
  write(session, intent)
  return intent
}

/** Puts the note back if the player dismissed it in another tab while the call was still out. */
export function keepIntent(session: Session, intent: Intent): void {
  if (!openIntent(session)) write(session, intent)
}

// In both, another tab may have settled this one and begun the next.
export function markDone(session: Session, { key }: Intent): void {
  const open = openIntent(session)
  if (open?.key === key) write(session, { ...open, done: true })
}

export function closeIntent(session: Session, { key }: Intent): void {
  if (openIntent(session)?.key === key) write(session, undefined)
}
