import type { Session } from '#gateway/session.ts'
import { read, root } from './stored.ts'

/**
 * Offers wait for this answer, so it is asked for before any other script. Only a plain "no break" is
 * acted on here. All else is for parts/player/safer-status.ts, which takes the call over.
 */
async function ask(statusCall: string, { token, merchantCode }: Session, player: string) {
  const { url, headers }: { url: string; headers: [string, string][] } = JSON.parse(statusCall)
  const own: Record<string, string> = { _token_: token, _merchant_: merchantCode }
  const call = new AbortController()
  const response = fetch(url.replace('_token_', encodeURIComponent(token)), {
    headers: headers.map(([name, value]): [string, string] => [name, own[value] ?? value]),
    cache: 'no-store',
    signal: call.signal,
  })
  window.earlyStatus = { token, response, call }
  const answer = (await response).clone()
  const { success, value } = await answer.json()
  const isClear = answer.ok && success === true && !value.break && Array.isArray(value.limits)
  if (!isClear || !window.earlyStatus || read('onBreak') === player) return
  // First, so that the offers are not blanked again where nothing can be stored.
  sessionStorage.setItem('noBreak', JSON.stringify(player))
  root.dataset.breakStatus = 'open'
}

/** Tells the styles whether offers may show. A guest's `session` is empty. */
export function markBreak(session: Session): void {
  const player = session.token && `${session.merchantCode}:${session.userName}`
  const { tools, statusCall } = root.dataset
  const recorded = read('onBreak')
  // 0.1.0 stored `true`, for whoever was signed in.
  const isOnBreak = player && (recorded === player || recorded === true)
  const isUnknown = player && tools && read('noBreak', 'sessionStorage') !== player
  root.dataset.breakStatus = isOnBreak ? 'break' : isUnknown ? 'asking' : 'open'
  if (isUnknown && !isOnBreak && statusCall) ask(statusCall, session, player).catch(() => {})
}
