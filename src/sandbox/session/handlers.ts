import { toDecimal } from '#contract/money.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { publicKey } from '#sandbox/http/jwe.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { balanceOf } from '#sandbox/state/ledger.ts'
import { memberByName, passwordHashOf } from '#sandbox/state/members.ts'
import { checkPassword } from '#sandbox/state/secrets.ts'
import { seedMerchant } from '#sandbox/state/seed.ts'
import { closeSession } from '#sandbox/state/sessions.ts'
import { addTrialPlayer } from '#sandbox/state/trial.ts'
import { admit } from './admit.ts'

export const sessionHandlers: Handlers = {
  async login({ state, merchant, body }) {
    await seedMerchant(state, merchant)
    const member = memberByName(state, merchant, body.username.trim())
    const right = await checkPassword(body.password, member && passwordHashOf(state, member.id))
    if (!member || !right) throw new Refusal('login.invalid', 'The username or password is wrong.')
    return admit(state, member.id)
  },

  freePlay({ state, merchant }) {
    const { type, ...session } = admit(state, addTrialPlayer(state, merchant))
    return { ...session, customerType: type }
  },

  encryptionKey: publicKey,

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
