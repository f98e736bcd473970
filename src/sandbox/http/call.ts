import type { FormOf, JsonOf, OperationId, QueryOf, ValueOf } from '#contract/gateway.ts'
import { findLanguage, type Language } from '#contract/locales.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { Member } from '#sandbox/state/members.ts'
import { hashToken } from '#sandbox/state/secrets.ts'
import { memberOfSession } from '#sandbox/state/sessions.ts'
import type { State } from '#sandbox/state/state.ts'

interface Caller {
  state: State
  request: Request
  /** The merchant's code. */
  merchant: string
  currency: string
  language: Language
  /** The session's id; empty without a token. */
  session: string
  /** Who is signed in, if anyone. */
  player: Member | undefined
  /** Who is signed in. Refuses the call when nobody is. */
  member(): Member
}

/** A request that has passed the document's checks. */
interface Call<Id extends OperationId> extends Caller {
  query: NonNullable<QueryOf<Id>>
  /** JSON or a form, whichever the operation takes. */
  body: NonNullable<JsonOf<Id> | FormOf<Id>>
}

/** An area's answers by operation id. Each returns the envelope's `value`, or throws a `Refusal`. */
export type Handlers = {
  [Id in OperationId]?: (call: Call<Id>) => ValueOf<Id> | Promise<ValueOf<Id>>
}

export function expiredSession(): Refusal {
  return new Refusal('session.expired', 'Log in first.', { status: 401 })
}

export function callerOf(state: State, request: Request, query: Record<string, string>): Caller {
  const { headers } = request
  const merchant = headers.get('merchant')
  if (!merchant || merchant.length > 64) {
    throw new Refusal('request.invalid', 'The Merchant header must hold a merchant code.')
  }
  const token = headers.get('authorization') ?? query.token
  const session = token ? hashToken(token) : ''
  const holder = session ? memberOfSession(state, session) : undefined
  const player = holder?.merchant === merchant ? holder : undefined
  return {
    state,
    request,
    merchant,
    currency: state.merchant(merchant).currency,
    language: findLanguage(query.language ?? headers.get('language') ?? '') ?? 'en',
    session,
    player,
    member() {
      if (!player) throw expiredSession()
      return player
    },
  }
}
