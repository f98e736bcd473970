import type { State } from '#sandbox/state/state.ts'

const GAP = 30 * 60_000
/** The site calls more often than this while a game is open. */
const LONGEST_SILENCE = 60_000

/**
 * Begins or continues a member's play session, and gives the time that it began. The time since it
 * was last continued was played, unless a launch shows that the player was between games.
 */
export function continuePlaySession({ db, now }: State, member: number, { isLaunch = false } = {}) {
  const at = now()
  const { started, seen } = db.get<{ started: number; seen: number }>(
    'SELECT started, seen FROM sittings WHERE member = ? AND seen > ?',
    ...[member, at - GAP],
  ) ?? { started: at, seen: at }
  const length = at - seen
  if (length > 0 && (!isLaunch || length <= LONGEST_SILENCE)) {
    db.run('INSERT INTO play_time VALUES (?, ?, ?)', member, at, length)
  }
  db.run('INSERT OR REPLACE INTO sittings VALUES (?, ?, ?)', member, started, at)
  return started
}
