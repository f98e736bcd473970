import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { getBalance } from '#core/gateway/session.ts'

/**
 * The balance shown over a game. The wallet knows a round's result before the player does, so it is
 * read only when the game says that it is at rest. A game that never says so gets no figure.
 */
export const $tableBalance = atom<number | undefined>(undefined)

let turn = 0

/** Takes the `type` of a message from the game's frame. */
export async function hearGame(type: unknown): Promise<void> {
  // A read that is still out when a round begins could come back with that round's result.
  if (type === 'lobbykit:round') turn++
  if (type !== 'lobbykit:balance') return
  const mine = ++turn
  const amount = await getBalance(gateway()).catch(() => undefined)
  if (mine === turn) $tableBalance.set(amount)
}

export function clearTable(): void {
  turn++
  $tableBalance.set(undefined)
}
