import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { samePlayer } from '#core/session.ts'
import { getSecurity } from '#gateway/security.ts'

export type Security = Awaited<ReturnType<typeof getSecurity>>

export const security = resource(() => getSecurity(gateway()), { session: 'required', freshFor: 0 })

/**
 * Call before a write. The result asks the platform again, and gives `orFindOut` what `judge` makes
 * of the two overviews.
 */
export function compareSecurity(judge: (before: Security, after: Security) => boolean | undefined) {
  const before = security().$state.get().data
  const isSamePlayer = samePlayer()
  return async () => {
    if (!before) return undefined
    const after = await getSecurity(gateway())
    if (!isSamePlayer()) return undefined
    security().set(after)
    return judge(before, after) && { value: undefined }
  }
}
