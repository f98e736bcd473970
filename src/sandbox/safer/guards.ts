import { Refusal } from '#sandbox/refusal.ts'
import type { Member } from '#sandbox/state/members.ts'
import type { State } from '#sandbox/state/state.ts'
import { type LimitKey, limitsOf, nextRoom } from './limits.ts'

type Player = Pick<Member, 'id'>

/** The break that ends last. */
export function breakOf({ db, now }: State, { id }: Player) {
  return db.get<{ kind: 'timeout' | 'exclusion'; until: number }>(
    'SELECT kind, until FROM breaks WHERE member = ? AND until > ? ORDER BY until DESC LIMIT 1',
    ...[id, now()],
  )
}

/** On a time-out or self-excluded: either way, offered nothing. */
export function isExcluded(state: State, player: Player): boolean {
  return breakOf(state, player) !== undefined
}

export function assertNoBreak(state: State, player: Player): void {
  const away = breakOf(state, player)
  if (!away) return
  const code = away.kind === 'timeout' ? 'safer.timeout' : 'safer.excluded'
  throw new Refusal(code, 'The player is on a break.', {
    status: 403,
    value: { until: away.until },
  })
}

/** Refuses during a break, or if `adding` would pass a limit of its kind. */
function assertWithin(
  state: State,
  player: Player,
  adding: Partial<Record<LimitKey['kind'], number>>,
) {
  assertNoBreak(state, player)
  const passed = limitsOf(state, player.id).flatMap((limit) => {
    const more = adding[limit.kind]
    if (more === undefined || limit.used + more <= limit.value) return []
    return { ...limit, until: nextRoom(state, player.id, limit, more) }
  })
  // Of several, the one that lasts longest.
  const [limit] = passed.sort((a, b) => (b.until ?? Infinity) - (a.until ?? Infinity))
  if (!limit) return
  const { kind, period, until } = limit
  const message = `That would pass the ${kind} limit for a ${period}.`
  throw new Refusal(`safer.limit.${kind}`, message, { status: 403, value: { until } })
}

export function assertMayDeposit(state: State, player: Player, amount: number): void {
  assertWithin(state, player, { deposit: amount })
}

/** A stake counts as lost, so that no round can take the player past the limit. */
export function assertMayPlay(state: State, player: Player, stake = 1): void {
  assertWithin(state, player, { loss: stake, time: 1 })
}
