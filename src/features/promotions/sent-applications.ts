// What this device has sent, for a platform that does not say whether a player has applied.
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { $session, playerOf } from '#core/session.ts'
import { deviceStorage, storedRecord } from '#core/storage.ts'
import type { Offer } from '#gateway/promotions.ts'

interface Sent {
  at: number
  /** No answer came. */
  isUnsure: boolean
}

const key = () => `applied:${playerOf($session.get())}`

export function lastSent({ promotionId }: Offer): Sent | undefined {
  const { at, isUnsure } = storedRecord(storedRecord(deviceStorage.get(key()))[promotionId])
  const isTime = typeof at === 'number' && new Date(at).getTime() > 0
  return isTime ? { at, isUnsure: !!isUnsure } : undefined
}

export function noteSent({ promotionId }: Offer, sent: Sent): void {
  deviceStorage.set(key(), { ...storedRecord(deviceStorage.get(key())), [promotionId]: sent })
}

/** It says nothing of a review or a result, which only the platform knows. */
export function sentText(offer: Offer): string | undefined {
  const sent = offer.isUntracked ? lastSent(offer) : undefined
  if (!sent) return undefined
  const time = formatDateTime(sent.at)
  return t(sent.isUnsure ? 'promotions.sentUnsure' : 'promotions.sent', { time })
}
