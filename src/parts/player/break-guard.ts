import { samePlayer } from '#core/session.ts'
import { GatewayError } from '#gateway/error.ts'
import { $breakStatus, saferStatus } from './safer-status.ts'

export const breakCode = ({ isTimeout }: { isTimeout: boolean }) =>
  isTimeout ? 'safer.timeout' : 'safer.excluded'

/** The refusal that a platform which enforces breaks would give. */
export function breakRefusal(): GatewayError {
  const away = saferStatus().$state.get().data?.break
  return new GatewayError('refused', { code: away && breakCode(away), value: away })
}

/** Before play or paying in: waits for a status call that is out, and fails unless there is no break. */
export async function requireNoBreak(): Promise<void> {
  const { $state, ensure } = saferStatus()
  const isSamePlayer = samePlayer()
  if ($breakStatus.get() !== 'open') await ensure()
  while ($state.get().busy) await ensure()
  // What one player asked for must not be done with the next one's money.
  if (!isSamePlayer()) throw new GatewayError('refused')
  if ($breakStatus.get() === 'break') throw breakRefusal()
  if ($breakStatus.get() !== 'open') throw $state.get().error
}
