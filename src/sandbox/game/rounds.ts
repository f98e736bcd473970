import { randomInt } from 'node:crypto'
import { move } from '#sandbox/cashier/wallets.ts'
import { gameById } from '#sandbox/catalogue/catalogue.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { continuePlaySession } from '#sandbox/safer/play-sessions.ts'
import { post } from '#sandbox/state/ledger.ts'
import type { State } from '#sandbox/state/state.ts'
import { admitRound } from './admission.ts'
import { purseOf } from './purse.ts'
import { multipleAt, strips } from './reels.ts'
import type { GameSession } from './sessions.ts'

interface Round {
  game: string
  stake: number
  win: number
  /** Where each reel stopped, as JSON. */
  stops: string
}

function settle(state: State, session: GameSession, id: string, stake: number): Round {
  const {
    game,
    member: { id: member },
  } = session
  // First, so that a time limit counts up to this moment.
  continuePlaySession(state, member)
  admitRound(state, session, stake)
  // The provider's wallet is staked first. Its part passes through the ledger, where bets are counted.
  const provider = gameById(state.catalogue, game)?.provider ?? ''
  const held = Math.min(stake, purseOf(state, member, game).held)
  if (held) move(state, member, provider, -held, `bet:${id}`, 'provider')
  post(state, { member, game, amount: -stake, kind: 'bet', reference: `bet:${id}` })
  const drawn = strips.map((strip) => randomInt(strip.length))
  const win = stake * multipleAt(drawn)
  if (win > 0) post(state, { member, game, amount: win, kind: 'win', reference: `win:${id}` })
  if (held && win) move(state, member, provider, win, `win:${id}`, 'provider')
  const stops = JSON.stringify(drawn)
  state.db.run(
    'INSERT INTO rounds (id, member, game, stake, win, stops, at) VALUES (?, ?, ?, ?, ?, ?, ?)',
    ...[id, member, game, stake, win, stops, state.now()],
  )
  return { game, stake, win, stops }
}

/** Plays a round once: its id sent again, after a lost answer, gets the same result at no charge. */
export function playRound(state: State, session: GameSession, id: string, stake: number) {
  const { db } = state
  return db.transaction(() => {
    const round =
      db.get<Round>(
        'SELECT game, stake, win, stops FROM rounds WHERE member = ? AND id = ?',
        session.member.id,
        id,
      ) ?? settle(state, session, id, stake)
    if (round.stake !== stake || round.game !== session.game) {
      const message = `The round "${id}" was played with another stake or game.`
      throw new Refusal('game.round.reused', message, { status: 409 })
    }
    const stops = JSON.parse(round.stops) as number[]
    return { stops, stake, win: round.win, ...purseOf(state, session.member.id, session.game) }
  })
}
