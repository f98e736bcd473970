import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { brand } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { $session } from '#core/session.ts'
import { getSaferStatus, type SaferStatus } from '#gateway/safer-status.ts'

declare global {
  /** The call that the head script has made, until it is taken over. */
  var earlyStatus: { token: string; response: Promise<Response>; call: AbortController } | undefined
}

async function load(): Promise<SaferStatus> {
  // A platform with none of the tools has no such call.
  if (brand().tools.length === 0)
    return { realityCheck: undefined, break: undefined, limits: [], damaged: false }
  const early = globalThis.earlyStatus
  globalThis.earlyStatus = undefined
  if (!early || early.token !== $session.get()?.token) {
    early?.call.abort()
    return getSaferStatus(gateway())
  }
  const takeOver: typeof fetch = (_, init) => {
    init?.signal?.addEventListener('abort', () => early.call.abort())
    return early.response
  }
  return getSaferStatus(gateway({ fetch: takeOver }))
}

export const saferStatus = resource(load, {
  session: 'required',
  freshFor: 5000,
})

/**
 * Whether offers may show. `open`: a guest, or a player known to be on no break. `asking` and
 * `failed`: unknown, at first and after a retry. `break`: on a time-out or self-excluded, and
 * so the only player who may be told of a break.
 */
export type BreakStatus = 'open' | 'asking' | 'failed' | 'break'

export const $breakStatus = atom<BreakStatus>('open')

/** Whether offers leave the page. While `asking` they keep their room, and styles hide them. */
export const isWithheld = (breakStatus: BreakStatus) =>
  breakStatus === 'failed' || breakStatus === 'break'
