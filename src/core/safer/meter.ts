import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { getPlaySession } from '#core/gateway/safer.ts'
import { runsTool } from '#core/handoffs.ts'
import { $tableBalance } from '#core/play/table.ts'
import { storedRecord, tabStorage } from '#core/storage.ts'
import { saferStatus } from './status.ts'

const POLL = 15_000
/** Until the gateway has said what the player chose. */
const USUAL_MINUTES = 60

/** The play session's seconds and net position, as the gateway counts them. */
export const $meter = atom<{ seconds: number; net?: number } | undefined>(undefined)

export function clockText(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':')
}

/** Runs the meter until the result is called, and calls `remind` each time a reality check is due. */
export function runMeter(remind: () => void): () => void {
  // The clock and the reminders run even if the gateway never answers.
  let session: { id: string; net?: number; began: number } = { id: '', began: performance.now() }
  let turn = 0

  function tick(): void {
    const seconds = Math.floor((performance.now() - session.began) / 1000)
    $meter.set({ seconds, net: session.net })
    const minutes = saferStatus().$state.get().data?.realityCheck || USUAL_MINUTES
    const last = storedRecord(tabStorage.get('reminded'))[session.id]
    if (seconds - (typeof last === 'number' ? last : 0) < minutes * 60) return
    tabStorage.set('reminded', { [session.id]: seconds })
    remind()
  }

  async function refresh(): Promise<void> {
    if (!runsTool('sessionMeter')) return
    const mine = ++turn
    const read = await getPlaySession(gateway()).catch(() => undefined)
    if (mine !== turn) return
    // A net position that may be out of date is not shown.
    session = read
      ? { ...read, began: performance.now() - read.elapsed }
      : { ...session, net: undefined }
    tick()
  }

  // A game that says when it is at rest is asked only then, so the meter never gives a round away.
  const stop = $tableBalance.subscribe((_, before) => {
    const isFirstWord = turn > 0 && before === undefined
    if (!isFirstWord) refresh()
  })
  const timers = [
    setInterval(tick, 1000),
    setInterval(() => $tableBalance.get() === undefined && !document.hidden && refresh(), POLL),
  ]
  return () => {
    turn++
    stop()
    for (const timer of timers) clearInterval(timer)
    if (!session.id) tabStorage.set('reminded', undefined)
    $meter.set(undefined)
  }
}
