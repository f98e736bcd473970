import type { Schema } from '#contract/gateway.ts'
import { toDecimal } from '#contract/money.ts'
import { payCommission } from '#sandbox/agency/commission.ts'
import { offersFreePlay } from '#sandbox/auth/back-office.ts'
import { identify } from '#sandbox/auth/login.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { publicKey } from '#sandbox/http/jwe.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { balanceOf } from '#sandbox/state/ledger.ts'
import { memberById, passwordHashOf } from '#sandbox/state/members.ts'
import { seedMerchant } from '#sandbox/state/seed.ts'
import { closeSession, openSession } from '#sandbox/state/sessions.ts'
import type { State } from '#sandbox/state/state.ts'
import { addTrialPlayer, merchantCodeOf } from '#sandbox/state/trial.ts'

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

export const sessionHandlers: Handlers = {
  async login(call) {
    await seedMerchant(call.state, call.merchant)
    return admit(call.state, (await identify(call, call.body)).id)
  },

  freePlay({ state, merchant }) {
    if (!offersFreePlay(state, merchant)) {
      throw new Refusal('login.method.off', 'This merchant or its market allows no free play.', {
        status: 403,
      })
    }
    const { type, ...session } = admit(state, addTrialPlayer(state, merchant))
    return { ...session, customerType: type }
  },

  encryptionKey: publicKey,

  logout({ state, session }) {
    closeSession(state, session)
    return undefined
  },

  memberInfo({ state, member }) {
    const { id, username, nickname, type } = member()
    const hasPassword = !!passwordHashOf(state, id)
    return { id, account: username, nickname: nickname ?? undefined, type, hasPassword }
  },

  wallet({ state, member, currency }) {
    payCommission(state, member())
    return { sumBalance: toDecimal(balanceOf(state, member().id), currency) }
  },
}
