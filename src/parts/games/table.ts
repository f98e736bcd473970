import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { getBalance } from '#gateway/session.ts'
import { getWallets } from '#gateway/wallets.ts'

const POLL = 15_000

/**
 * Changes each time that money may be read over a game, and each time that it no longer may. The
 * wallet knows a round's result before the player does, so a read counts only if this has not
 * changed while it was out.
 */
export const $moment = atom({ atRest: true })

/** The balance shown over a game. One that may be out of date is not shown. */
export const $tableBalance = atom<number | undefined>(undefined)

/** Whether a game has been launched and not yet left. Only that time is play. */
export const $gameOpen = atom(false)

let gameSpeaks = false
/** The game's provider, if it holds some of the player's money. */
let holder: string | undefined

/** Only a game that says when it is at rest is ever known to be. */
export const isBetweenRounds = () => gameSpeaks && $moment.get().atRest

async function readBalance(): Promise<number> {
  if (!holder) return getBalance(gateway())
  const { main, providers } = await getWallets(gateway())
  return main + (providers.find(({ code }) => code === holder)?.balance ?? 0)
}

async function rest(): Promise<void> {
  const moment = { atRest: true }
  $moment.set(moment)
  const amount = await readBalance().catch(() => undefined)
  if ($moment.get() === moment) $tableBalance.set(amount)
}

/** Adds a provider's wallet to the balance shown, until the game closes. */
export function includeProvider(code: string): void {
  holder = code
  if ($moment.get().atRest) rest()
}

/** Takes the `type` of a message from the game's frame. */
export async function hearGame(type: unknown): Promise<void> {
  if (type !== 'lobbykit:round' && type !== 'lobbykit:balance') return
  gameSpeaks = true
  if (type === 'lobbykit:round') $moment.set({ atRest: false })
  else await rest()
}

/** Reads the balance now, and on a timer until the game shows that it says when it is at rest. */
export function watchTable(): () => void {
  gameSpeaks = false
  rest()
  const timer = setInterval(() => gameSpeaks || document.hidden || rest(), POLL)
  return () => {
    clearInterval(timer)
    holder = undefined
    $moment.set({ atRest: false })
    $tableBalance.set(undefined)
  }
}
