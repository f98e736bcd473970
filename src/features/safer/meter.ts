import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { $session, samePlayer } from '#core/session.ts'
import { getPlaySession } from '#gateway/safer.ts'
import { isAway, setAway } from '#parts/games/away.ts'
import { $moment } from '#parts/games/table.ts'
import { runsTool } from '#parts/player/handoffs.ts'
import { saferStatus } from '#parts/player/safer-status.ts'
import { type PlaySession, resumePlaySession, savePlaySession, secondsOf } from './play-session.ts'

/** Until the gateway has said what the player chose. */
const USUAL_MINUTES = 60
/** Seconds on the clock between calls, so that a limit of whole minutes is seen to be reached. */
const PULSE = 30

/** The play session's seconds and net position. */
export const $meter = atom<{ seconds: number; net?: number } | undefined>(undefined)

/** The play session as the gateway counts it. Without an answer the clock runs on, and the net is unknown. */
async function counted(own: PlaySession): Promise<PlaySession> {
  const read = runsTool('sessionMeter') && (await getPlaySession(gateway()).catch(() => undefined))
  if (!read) return { ...own, net: undefined }
  // A check that was given before the gateway first answered counts, if it falls in this session.
  const isSame = own.id ? own.id === read.id : own.reminded * 1000 <= read.elapsed
  const began = performance.now() - read.elapsed
  return { id: read.id, began, net: read.net, reminded: isSame ? own.reminded : 0 }
}

/** The same, and then how much is left of any limit on play, which the gateway has just added to. */
async function countedWithLimits(own: PlaySession): Promise<PlaySession> {
  const read = await counted(own)
  const { $state, reload } = saferStatus()
  if ($state.get().data?.limits.some(({ kind }) => kind !== 'deposit')) reload()
  return read
}

/** Shows and saves the play session, and calls `remind` if a reality check is due. */
function show(playSession: PlaySession, remind: () => void): void {
  const seconds = secondsOf(playSession)
  const minutes = saferStatus().$state.get().data?.realityCheck || USUAL_MINUTES
  const isDue = seconds - playSession.reminded >= minutes * 60
  if (isDue) playSession.reminded = seconds
  savePlaySession(playSession)
  $meter.set({ seconds, net: playSession.net })
  if (isDue) remind()
}

/** Runs the meter until the result is called, and calls `remind` each time a reality check is due. */
export function runMeter(remind: () => void): () => void {
  let playSession = resumePlaySession()
  let turn = 0
  const isSamePlayer = samePlayer()
  const pulses = () => Math.floor(secondsOf(playSession) / PULSE)
  let lastPulse = pulses()
  // Back can wake this page for a moment after a same-tab game. `catchUp` speaks for that time.
  const tick = () => isAway() || show(playSession, remind)

  async function refresh(): Promise<void> {
    const mine = ++turn
    const read = await countedWithLimits(playSession)
    if (mine !== turn) return
    playSession = read
    lastPulse = pulses()
    tick()
  }

  savePlaySession(playSession)
  refresh()
  const stop = $moment.listen(({ atRest }) => (atRest ? refresh() : turn++))
  const timer = setInterval(() => {
    tick()
    if (pulses() === lastPulse || document.hidden || isAway() || !$moment.get().atRest) return
    lastPulse = pulses()
    refresh()
  }, 1000)
  return () => {
    turn++
    stop()
    clearInterval(timer)
    $meter.set(undefined)
    // So that the gateway counts the game to its end.
    if (isSamePlayer() && !isAway()) countedWithLimits(playSession)
  }
}

/** After a game that took over the tab: counts the time in it, and gives a check that fell due. */
export async function catchUp(remind: () => void): Promise<void> {
  if (!isAway()) return
  setAway(false)
  const player = $session.get()
  if (!player) return
  const own = resumePlaySession({ wasInGame: true })
  savePlaySession(own)
  const [playSession] = await Promise.all([counted(own), saferStatus().ensure()])
  if ($session.get() === player) show(playSession, remind)
}
