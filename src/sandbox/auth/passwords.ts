import { fits } from '#contract/sign-up.ts'
import { wording } from '#sandbox/content/wording.ts'
import type { Caller, Handlers } from '#sandbox/http/call.ts'
import { siteOrigin } from '#sandbox/http/site-address.ts'
import { Refusal } from '#sandbox/refusal.ts'
import {
  type Member,
  memberById,
  memberByName,
  memberByPhone,
  passwordHashOf,
} from '#sandbox/state/members.ts'
import { sendMessage } from '#sandbox/state/outbox.ts'
import { checkPassword, hashPassword, hashToken, newToken } from '#sandbox/state/secrets.ts'
import { seedMerchant } from '#sandbox/state/seed.ts'
import { attemptsAt } from './attempts.ts'
import { phoneOf, unverified } from './codes.ts'
import { provePhone } from './identity-tokens.ts'
import { dropResetLinks, findProof, putProof, takeProof } from './proofs.ts'
import { ruleOf, signUpSettings } from './settings.ts'

const linkLifetime = 30 * 60_000

/** `spend` uses up whatever proved the caller's right, once the password is known to be good. */
async function setPassword(caller: Caller, member: Member, password: string, spend?: () => void) {
  const { state, merchant, session } = caller
  if (!fits(password, ruleOf(signUpSettings(state, merchant), 'password'))) {
    throw new Refusal('password.invalid', 'The password breaks its rule.')
  }
  if (await checkPassword(password, passwordHashOf(state, member.id))) {
    throw new Refusal('modify.new.old.same', 'The new password is the old one.')
  }
  const hash = await hashPassword(password)
  state.db.transaction(() => {
    spend?.()
    const sql = 'UPDATE members SET password = ?, password_changed = ? WHERE id = ?'
    state.db.run(sql, hash, state.now(), member.id)
    state.db.run('DELETE FROM sessions WHERE member = ? AND hash != ?', member.id, session)
    dropResetLinks(state, member.id)
    attemptsAt(state, merchant, member.username).forget()
  })
  return { userName: member.username }
}

const linkKey = (merchant: string, token: string) => ({
  merchant,
  purpose: 'link',
  subject: hashToken(token),
})

const staleLink = () => new Refusal('reset.invalid', 'The link is wrong, used or expired.')

function ownerOfLink({ state, merchant }: Caller, token: string): Member {
  const member = memberById(state, Number(findProof(state, linkKey(merchant, token))?.value ?? 0))
  if (!member) throw staleLink()
  return member
}

export const passwordHandlers: Handlers = {
  async changePassword(call) {
    const { state, merchant, body } = call
    const member = call.realMember()
    const attempts = attemptsAt(state, merchant, member.username)
    attempts.refuseIfLocked()
    if (body.newPassword !== body.confirmNewPassword) {
      throw new Refusal('password.mismatch', 'The confirmation differs.')
    }
    if (!(await attempts.check(body.oldPassword, passwordHashOf(state, member.id)))) {
      throw new Refusal('password.wrong', 'The old password is wrong.')
    }
    await setPassword(call, member, body.newPassword)
    return undefined
  },

  resetByPhone(call) {
    const { state, merchant, body } = call
    const phone = phoneOf(body.mobileNum, body.countryDialingCode)
    const spend = provePhone(call, 'reset', phone, body)
    const member = memberByPhone(state, merchant, phone)
    if (!member) throw unverified()
    return setPassword(call, member, body.newPassword, spend)
  },

  async forgotByEmail({ state, merchant, language, request, body }) {
    await seedMerchant(state, merchant)
    const member = memberByName(state, merchant, body.username)
    if (member?.email?.toLowerCase() !== body.email.toLowerCase()) return undefined
    const token = newToken()
    putProof(state, linkKey(merchant, token), String(member.id), linkLifetime)
    const link = new URL(`${body.returnPath}?reset=${token}`, siteOrigin(request)).href
    const { say } = wording('auth', language)
    const subject = say('resetSubject', { name: state.merchant(merchant).name })
    const text = say('resetText', { link })
    sendMessage(state, { merchant, channel: 'email', to: member.email, subject, text })
    return undefined
  },

  checkResetLink: (call) => ({ userName: ownerOfLink(call, call.body.resetToken).username }),

  resetByLink(call) {
    const { state, merchant, body } = call
    return setPassword(call, ownerOfLink(call, body.resetToken), body.newPassword, () => {
      if (!takeProof(state, linkKey(merchant, body.resetToken))) throw staleLink()
    })
  },
}
