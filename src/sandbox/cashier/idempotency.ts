import type { Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { Member } from '#sandbox/state/members.ts'
import type { State } from '#sandbox/state/state.ts'

interface MoneyCall {
  state: State
  request: Request
  member(): Member
  body?: unknown
}

interface Operation {
  status: 'done' | 'refused' | 'void'
  /** The path and the body, as JSON. */
  terms: string | null
  /** JSON: `{ value }`, or the refusal. */
  answer: string | null
}

function recorded({ db }: State, member: number, key: string): Operation | undefined {
  const sql = 'SELECT status, terms, answer FROM operations WHERE member = ? AND key = ?'
  return db.get(sql, member, key)
}

function record({ db, now }: State, member: number, key: string, operation: Operation): Operation {
  const { status, terms, answer } = operation
  db.run(
    'INSERT INTO operations VALUES (?, ?, ?, ?, ?, ?)',
    member,
    key,
    status,
    terms,
    answer,
    now(),
  )
  return operation
}

function attempt({ db }: State, work: () => unknown): Omit<Operation, 'terms'> {
  try {
    return { status: 'done', answer: JSON.stringify({ value: db.transaction(work) }) }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    // Kept, or a copy of the request could succeed after the player has been told no.
    const { code, message, status, value } = error
    return { status: 'refused', answer: JSON.stringify({ code, message, status, value }) }
  }
}

/**
 * Runs `work`, all or nothing, once for the request's `Idempotency-Key`. A repeat gets the first
 * answer. The body is stored, so take any secret out of it first.
 */
export function once<Value>(call: MoneyCall, work: (key: string) => Value): Value {
  const { state, request, body } = call
  const { id } = call.member()
  const key = request.headers.get('idempotency-key')
  if (!key) throw new Refusal('request.invalid', 'A money call needs an Idempotency-Key header.')
  const terms = JSON.stringify([new URL(request.url).pathname, body])
  const operation = state.db.transaction(
    () =>
      recorded(state, id, key) ??
      record(state, id, key, { terms, ...attempt(state, () => work(key)) }),
  )
  if (operation.status === 'void') {
    throw new Refusal('operation.void', 'This key was settled as void.', { status: 409 })
  }
  if (operation.terms !== terms) {
    throw new Refusal('operation.reused', 'This key was used for another call.', { status: 409 })
  }
  const answer = JSON.parse(String(operation.answer))
  if (operation.status === 'refused') throw new Refusal(answer.code, answer.message, answer)
  return answer.value
}

/** What became of a key. One not yet seen is spent, so the answer can never turn out wrong. */
function settleKey(state: State, member: number, key: string): 'done' | 'void' {
  const { status } = state.db.transaction(
    () =>
      recorded(state, member, key) ??
      record(state, member, key, { status: 'void', terms: null, answer: null }),
  )
  return status === 'done' ? 'done' : 'void'
}

export const idempotencyHandlers: Handlers = {
  settleOperation: ({ state, member, body }) => ({
    status: settleKey(state, member().id, body.key),
  }),
}
