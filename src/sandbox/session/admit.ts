import type { Schema } from '#contract/gateway.ts'
import { memberById } from '#sandbox/state/members.ts'
import { openSession } from '#sandbox/state/sessions.ts'
import type { State } from '#sandbox/state/state.ts'
import { merchantCodeOf } from '#sandbox/state/trial.ts'

/** Opens a session for someone who has proved who they are. */
export function admit(state: State, id: number): Schema<'Session'> {
  const member = memberById(state, id)
  if (!member) throw new Error(`There is no member ${id}.`)
  return {
    token: openSession(state, id),
    merchantCode: merchantCodeOf(member),
    userName: member.username,
    type: member.type,
    firstTimeLogin: member.lastLogin === null,
  }
}
