import { type Member, memberById } from './members.ts'
import { hashToken, newToken } from './secrets.ts'
import type { State } from './state.ts'

const lifetime = 7 * 24 * 3_600_000

/** Returns the token. A session's id, which other tables may hold, is the token's hash. */
export function openSession({ db, now }: State, member: number): string {
  const token = newToken()
  db.transaction(() => {
    db.run('DELETE FROM sessions WHERE expires <= ?', now())
    db.run('INSERT INTO sessions VALUES (?, ?, ?)', hashToken(token), member, now() + lifetime)
    db.run('UPDATE members SET last_login = ? WHERE id = ?', now(), member)
  })
  return token
}

/** Undefined once the session has expired or been closed. */
export function memberOfSession(state: State, session: string): Member | undefined {
  const row = state.db.get<{ member: number }>(
    'SELECT member FROM sessions WHERE hash = ? AND expires > ?',
    ...[session, state.now()],
  )
  return row && memberById(state, row.member)
}

export function closeSession({ db }: State, session: string): void {
  db.run('DELETE FROM sessions WHERE hash = ?', session)
}
