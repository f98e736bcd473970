import type { Language } from '#contract/locales.ts'
import type { Member } from './members.ts'
import { hashToken, newToken } from './secrets.ts'
import { memberOfSession } from './sessions.ts'
import type { State } from './state.ts'

const lifetime = 60_000

/** What a launch hands to the game page. */
export interface Ticket {
  /** The id of the session that launched it: `memberOfSession` says whether it is still open. */
  session: string
  /** The game's id in the catalogue. */
  game: string
  language: Language
  backUrl: string | null
}

export function issueTicket(
  { db, now }: State,
  { session, game, language, backUrl }: Ticket,
): string {
  const ticket = newToken()
  db.run(
    'INSERT INTO tickets VALUES (?, ?, ?, ?, ?, ?)',
    ...[hashToken(ticket), session, game, language, backUrl, now() + lifetime],
  )
  return ticket
}

/** Works once, within a minute of the launch, while its session is open. */
export function redeemTicket(
  state: State,
  ticket: string,
): (Ticket & { member: Member }) | undefined {
  const row = state.db.get<Ticket & { expires: number }>(
    'DELETE FROM tickets WHERE hash = ? RETURNING session, game, language, back_url AS backUrl, expires',
    hashToken(ticket),
  )
  if (!row) return undefined
  const { expires, ...found } = row
  const member = memberOfSession(state, found.session)
  return member && expires > state.now() ? { ...found, member } : undefined
}
