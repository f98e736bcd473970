import type { FormOf, JsonOf, OperationId, QueryOf, ValueOf } from '#contract/gateway.ts'
import { findLanguage, type Language } from '#contract/locales.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { offeredTo } from '#sandbox/safer/offered.ts'
import { isAgent, isTrial, type Member } from '#sandbox/state/members.ts'
import { hashToken } from '#sandbox/state/secrets.ts'
import { memberOfSession } from '#sandbox/state/sessions.ts'
import type { State } from '#sandbox/state/state.ts'
import { merchantCodeOf, parentMerchant } from '#sandbox/state/trial.ts'

export interface Caller {
  state: State
  request: Request
  /** The merchant's code; for a trial player, the parent's. */
  merchant: string
  currency: string
  language: Language
  /** The session's id; empty without a token. */
  session: string
  /** Who is signed in, if anyone. */
  player: Member | undefined
  /** Who is signed in. Refuses the call when nobody is. */
  member(): Member
  /** As `member`, and refuses a trial player too. */
  realMember(): Member
  /** As `member`, and refuses all but agents. */
  agent(): Member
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
  const code = headers.get('merchant')
  if (!code || parentMerchant(code).length > 64) {
    throw new Refusal('request.invalid', 'The Merchant header must hold a merchant code.')
  }
  const merchant = parentMerchant(code)
  const token = headers.get('authorization') ?? query.token
  const session = token ? hashToken(token) : ''
  const holder = session ? memberOfSession(state, session) : undefined
  const player = holder && merchantCodeOf(holder) === code ? holder : undefined
  function member(): Member {
    if (!player) throw expiredSession()
    return player
  }
  return {
    state: offeredTo(state, merchant),
    request,
    merchant,
    currency: state.merchant(merchant).currency,
    language: findLanguage(query.language ?? headers.get('language') ?? '') ?? 'en',
    session,
    player,
    member,
    realMember() {
      if (!isTrial(member())) return member()
      throw new Refusal('session.trial', 'This needs a real account.', { status: 403 })
    },
    agent() {
      if (isAgent(member())) return member()
      throw new Refusal('session.forbidden', 'This is for agents.', { status: 403 })
    },
  }
}
