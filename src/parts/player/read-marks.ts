import { $session, playerOf } from '#core/session.ts'
import { storedRecord, tabStorage } from '#core/storage.ts'
import { GatewayError } from '#gateway/error.ts'

const MOST = 100

/**
 * What the player has opened in this tab. A reload can cut off the call that says so, or overtake
 * it, so a list that still has one of these as unread is corrected, and the gateway is told again.
 */
export function readMarks(kind: 'notices' | 'messages') {
  const key = `read:${kind}`
  const reader = () => playerOf($session.get()) ?? ''

  function all(): unknown[] {
    const ids = storedRecord(tabStorage.get(key))[reader()]
    return Array.isArray(ids) ? ids : []
  }

  const save = (ids: unknown[]) => tabStorage.set(key, { [reader()]: ids.slice(-MOST) })
  const without = (id: string) => all().filter((other) => other !== id)

  return {
    has: (id: string) => all().includes(id),
    add: (id: string) => save([...without(id), id]),
    /** Drops a mark that the gateway did not take. One that it never got is kept, to send again. */
    fail(id: string, error: unknown): void {
      const isUnanswered =
        error instanceof GatewayError && ['offline', 'timeout'].includes(error.kind)
      if (!isUnanswered) save(without(id))
    },
  }
}
