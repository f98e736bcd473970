import { parsePhone } from '#contract/phone.ts'
import { confirmSecret } from '#sandbox/auth/attempts.ts'
import { phoneOf, redeemCode, sendCode } from '#sandbox/auth/codes.ts'
import { dropResetLinks } from '#sandbox/auth/proofs.ts'
import { claimedPhone } from '#sandbox/auth/sign-up.ts'
import type { Caller, Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { type Member, memberByPhone, passwordHashOf } from '#sandbox/state/members.ts'
import { hashPassword } from '#sandbox/state/secrets.ts'
import { notify } from './inbox.ts'
import { paymentPasswordHash, storePaymentPassword } from './payment-password.ts'

/** Whoever picks up a signed-in phone must not be able to take the account. */
async function owner({ state, realMember }: Caller, typed: string): Promise<Member> {
  const member = realMember()
  const hash = passwordHashOf(state, member.id)
  if (hash) await confirmSecret(state, member, { code: 'security.password.wrong', typed, hash })
  return member
}

export const securityHandlers: Handlers = {
  securityOverview({ state, session, realMember }) {
    const { id, phone, email } = realMember()
    const shown = phone ?? claimedPhone(state, id)
    const claimed = !phone && shown ? parsePhone(shown, '') : undefined
    const others = state.db.get<{ n: number }>(
      'SELECT count(*) AS n FROM sessions WHERE member = ? AND hash <> ? AND expires > ?',
      ...[id, session, state.now()],
    )
    const password = state.db.get<{ setAt: number }>(
      'SELECT coalesce(password_changed, created) AS setAt FROM members WHERE id = ? AND password NOT NULL',
      id,
    )
    return {
      hasPassword: !!password,
      passwordSetAt: password?.setAt,
      hasPaymentPassword: !!paymentPasswordHash(state, id),
      maskedMobile: shown?.replace(/(?<=.{3}).+(?=.{3})/, '•••'),
      mobileVerified: shown ? !!phone : undefined,
      mobileToVerify: claimed && {
        mobileNum: claimed.number,
        countryDialingCode: claimed.dialingCode,
      },
      maskedEmail: email?.replace(/(?<=.)[^@]*(?=@)/, '•••'),
      otherSessions: others?.n ?? 0,
    }
  },

  async setPaymentPassword(call) {
    const { id } = await owner(call, call.body.password)
    storePaymentPassword(call.state, id, await hashPassword(call.body.paymentPassword))
    notify(call.state, id, 'paymentPassword')
  },

  async setEmail(call) {
    const { id } = await owner(call, call.body.password)
    call.state.db.run('UPDATE members SET email = ? WHERE id = ?', call.body.email, id)
    // Whoever reads the old address must not be able to take the account.
    dropResetLinks(call.state, id)
    notify(call.state, id, 'contact')
  },

  sendMobileCode(call) {
    const phone = phoneOf(call.body.mobileNum, call.body.countryDialingCode)
    return { validFor: sendCode(call, `bind:${call.realMember().id}`, phone) - call.state.now() }
  },

  async setMobile(call) {
    const { state, merchant, body } = call
    const { id } = await owner(call, body.password)
    const phone = phoneOf(body.mobileNum, body.countryDialingCode)
    redeemCode(call, `bind:${id}`, phone, body.verificationCode)
    if ((memberByPhone(state, merchant, phone)?.id ?? id) !== id) {
      throw new Refusal('security.mobile.taken', 'Another account has that number.')
    }
    state.db.run('UPDATE members SET phone = ? WHERE id = ?', phone, id)
    notify(state, id, 'contact')
  },

  closeOtherSessions({ state, session, member }) {
    state.db.run('DELETE FROM sessions WHERE member = ? AND hash <> ?', member().id, session)
  },
}
