import type { Member } from '#sandbox/state/members.ts'
import { hashToken, newToken } from '#sandbox/state/secrets.ts'
import { memberOfSession } from '#sandbox/state/sessions.ts'
import type { State } from '#sandbox/state/state.ts'
import type { Ticket } from '#sandbox/state/tickets.ts'

/** A player at one game. Its token plays rounds and nothing else, until the login ends. */
export interface GameSession {
  member: Member
  game: string
}

/** Returns the game session's token. */
export function openGameSession({ db }: State, { session, game }: Ticket): string {
  const token = newToken()
  db.run('INSERT INTO seats VALUES (?, ?, ?)', hashToken(token), session, game)
  return token
}

export function gameSessionOf(state: State, token: string): GameSession | undefined {
  const row = state.db.get<{ session: string; game: string }>(
    'SELECT session, game FROM seats WHERE hash = ?',
    hashToken(token),
  )
  const member = row && memberOfSession(state, row.session)
  return member && { member, game: row.game }
}
