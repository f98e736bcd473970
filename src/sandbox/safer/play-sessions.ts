import type { State } from '#sandbox/state/state.ts'

const GAP = 30 * 60_000

/** Begins or continues a member's play session, and gives the time that it began. */
export function continuePlaySession({ db, now }: State, member: number): number {
  const running = 'SELECT started FROM sittings WHERE member = ? AND seen > ?'
  const started = db.get<{ started: number }>(running, member, now() - GAP)?.started ?? now()
  db.run('INSERT OR REPLACE INTO sittings VALUES (?, ?, ?)', member, started, now())
  return started
}
