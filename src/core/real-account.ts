import { codeOf } from '#gateway/error.ts'
import { openOverlay } from './overlays.ts'
import { $session, roleOf } from './session.ts'

/** Whether the gateway refused a trial player for the kind of account that they have. */
export function needsRealAccount(error: unknown): boolean {
  return (
    /^session\.(trial|forbidden)$/.test(codeOf(error) ?? '') && roleOf($session.get()) === 'trial'
  )
}

/** Answers such a refusal as `requireAccess` would have, and says whether it was one. */
export function offerRealAccount(error: unknown): boolean {
  const isNeeded = needsRealAccount(error)
  if (isNeeded) openOverlay('realAccount')
  return isNeeded
}
