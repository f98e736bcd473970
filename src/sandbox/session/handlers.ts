import { toDecimal } from '#contract/money.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { balanceOf } from '#sandbox/state/ledger.ts'
import { memberByName, passwordHashOf } from '#sandbox/state/members.ts'
import { checkPassword } from '#sandbox/state/secrets.ts'
import { seedMerchant } from '#sandbox/state/seed.ts'
import { closeSession, openSession } from '#sandbox/state/sessions.ts'

export const sessionHandlers: Handlers = {
  async login({ state, merchant, body }) {
    await seedMerchant(state, merchant)
    const member = memberByName(state, merchant, body.username.trim())
    const right = await checkPassword(body.password, member && passwordHashOf(state, member.id))
    if (!member || !right) throw new Refusal('login.invalid', 'The username or password is wrong.')
    return {
      token: openSession(state, member.id),
      merchantCode: merchant,
      userName: member.username,
      type: member.type,
      firstTimeLogin: member.lastLogin === null,
    }
  },

  logout({ state, session }) {
    closeSession(state, session)
    return undefined
  },

  memberInfo({ member }) {
    const { id, username, nickname, type } = member()
    return { id, account: username, nickname: nickname ?? undefined, type }
  },

  wallet: ({ state, member, currency }) => ({
    sumBalance: toDecimal(balanceOf(state, member().id), currency),
  }),
}
