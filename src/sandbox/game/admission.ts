import { Refusal } from '#sandbox/refusal.ts'
import { assertMayPlay } from '#sandbox/safer/guards.ts'
import { switchesFor } from '#sandbox/state/faults.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import type { State } from '#sandbox/state/state.ts'
import type { GameSession } from './sessions.ts'

/** In minor units, rising. */
export function stakesFor(currency: string): number[] {
  return [1, 2, 5, 10, 20, 50, 100]
    .map((tenths) => (tenths * playUnit(currency)) / 10)
    .filter(Number.isInteger)
}

/**
 * Every rule that can refuse a new round, by throwing. It runs in the round's transaction before
 * money moves.
 */
export function admitRound(state: State, { member }: GameSession, stake: number): void {
  const { maintenance, regionBlock } = switchesFor(state, member.merchant)
  if (maintenance || regionBlock) {
    throw new Refusal('game.unavailable', 'The games are closed.', { status: 403 })
  }
  const stakes = stakesFor(state.merchant(member.merchant).currency)
  if (!stakes.includes(stake)) {
    throw new Refusal(
      'game.stake.invalid',
      `The stake ${stake} is not one of ${stakes.join(', ')}.`,
    )
  }
  assertMayPlay(state, member, stake)
}
