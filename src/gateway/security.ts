import type { Phone } from '#contract/phone.ts'
import type { Gateway } from './client.ts'
import { fields, integer, required, text, time, yesOrNo } from './decode.ts'

export async function getSecurity(gateway: Gateway) {
  const value = fields(await gateway.call('securityOverview', 'GET /wps/member/security', {}))
  const isUnverified = yesOrNo(value.mobileVerified) === false
  const given = isUnverified && value.mobileToVerify ? fields(value.mobileToVerify) : undefined
  const [number, dialingCode] = [text(given?.mobileNum), text(given?.countryDialingCode)]
  return {
    hasPassword: required(yesOrNo(value.hasPassword)),
    passwordSetAt: time(value.passwordSetAt, gateway.timeZone),
    hasPaymentPassword: required(yesOrNo(value.hasPaymentPassword)),
    mobile: isUnverified ? undefined : text(value.maskedMobile),
    /** Given at sign-up without a code, so it opens and recovers nothing. */
    unverifiedMobile: isUnverified ? text(value.maskedMobile) : undefined,
    mobileToVerify: number && dialingCode ? { number, dialingCode } : undefined,
    email: text(value.maskedEmail),
    otherSessions: required(integer(value.otherSessions)),
  }
}

export async function setPaymentPassword(
  gateway: Gateway,
  body: { password: string; paymentPassword: string },
): Promise<void> {
  await gateway.call('setPaymentPassword', 'PUT /wps/member/security/paymentPassword', { body })
}

export async function setEmail(
  gateway: Gateway,
  body: { password: string; email: string },
): Promise<void> {
  await gateway.call('setEmail', 'PUT /wps/member/security/email', { body })
}

const wirePhone = ({ number, dialingCode }: Phone) => ({
  mobileNum: number,
  countryDialingCode: dialingCode,
})

/** Resolves to the milliseconds for which the code is good. */
export async function sendMobileCode(gateway: Gateway, phone: Phone): Promise<number | undefined> {
  const body = wirePhone(phone)
  const value = await gateway.call('sendMobileCode', 'POST /wps/member/security/mobile/code', {
    body,
  })
  return integer(fields(value).validFor)
}

export async function setMobile(
  gateway: Gateway,
  phone: Phone,
  { password, code }: { password: string; code: string },
): Promise<void> {
  const body = { ...wirePhone(phone), password, verificationCode: code }
  await gateway.call('setMobile', 'PUT /wps/member/security/mobile', { body })
}

export async function closeOtherSessions(gateway: Gateway): Promise<void> {
  await gateway.call('closeOtherSessions', 'DELETE /wps/member/security/sessions', {})
}
