import { randomInt } from 'node:crypto'
import { Refusal } from '#sandbox/refusal.ts'
import { continuePlaySession } from '#sandbox/safer/play-sessions.ts'
import { balanceOf, post } from '#sandbox/state/ledger.ts'
import type { State } from '#sandbox/state/state.ts'
import { admitRound } from './admission.ts'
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
  post(state, { member, game, amount: -stake, kind: 'bet', reference: `bet:${id}` })
  const drawn = strips.map((strip) => randomInt(strip.length))
  const win = stake * multipleAt(drawn)
  if (win > 0) post(state, { member, game, amount: win, kind: 'win', reference: `win:${id}` })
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
    return { stops, stake, win: round.win, balance: balanceOf(state, session.member.id) }
  })
}
