import type { Session } from '#core/gateway/session.ts'
import { deviceStorage, storedRecord } from '#core/storage.ts'

/** A money call that has been sent and not yet accounted for. */
export interface Intent {
  key: string
  /** What the player asked for, in their words. */
  label: string
}

// On the device and by player, so that it outlasts the tab and an expired session.
const slot = ({ merchantCode, userName }: Session) => `unsettled:${merchantCode}:${userName}`

export function openIntent(session: Session): Intent | undefined {
  const { key, label } = storedRecord(deviceStorage.get(slot(session)))
  // The gateway would never settle a key that it cannot read.
  const isKey = typeof key === 'string' && /^[\w-]{16,64}$/.test(key)
  return isKey ? { key, label: typeof label === 'string' ? label : '' } : undefined
}

export function beginIntent(session: Session, label: string): Intent {
  // Not `randomUUID`, which a preview on a plain-HTTP address lacks.
  const bytes = crypto.getRandomValues(new Uint8Array(16))
  const key = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
  deviceStorage.set(slot(session), { key, label })
  return { key, label }
}

export function closeIntent(session: Session, { key }: Intent): void {
  // Another tab may have settled this one and begun the next.
  if (openIntent(session)?.key === key) deviceStorage.set(slot(session), undefined)
}
