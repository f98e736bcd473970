import { walletsOf } from '#sandbox/cashier/wallets.ts'
import { gameById } from '#sandbox/catalogue/catalogue.ts'
import { balanceOf } from '#sandbox/state/ledger.ts'
import type { State } from '#sandbox/state/state.ts'

/** In minor units. */
export interface Purse {
  /** What the game can stake: its provider's wallet and the main one. */
  balance: number
  /** The part of that which its provider holds. */
  held: number
  /** What other providers hold. */
  elsewhere: number
}

export function purseOf(state: State, member: number, game: string): Purse {
  const provider = gameById(state.catalogue, game)?.provider
  const wallets = walletsOf(state, member)
  const held = wallets.find(({ code }) => code === provider)?.balance ?? 0
  const elsewhere = wallets.reduce((sum, { balance }) => sum + balance, -held)
  return { balance: balanceOf(state, member) + held, held, elsewhere }
}
