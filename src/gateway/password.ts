import type { JsonOf } from '#contract/gateway.ts'
import type { Phone } from '#contract/phone.ts'
import { type PhoneProof, proofFields } from './auth.ts'
import type { Gateway } from './client.ts'
import { text } from './decode.ts'

export async function changePassword(gateway: Gateway, body: JsonOf<'changePassword'>) {
  await gateway.call('changePassword', 'POST /wps/member/password', { body })
}

/** The password is set by now, so an answer without a name is no failure. */
const accountName = (value: unknown) => text(Object(value).userName)

/** Resolves to the account's username, if the gateway tells it. */
export function resetByPhone(
  gateway: Gateway,
  phone: Phone,
  proof: PhoneProof,
  newPassword: string,
): Promise<string | undefined> {
  const number = { mobileNum: phone.number, countryDialingCode: phone.dialingCode }
  const input = { body: { ...number, ...proofFields(proof), newPassword }, guest: true }
  return gateway.call('resetByPhone', 'POST /wps/member/password/phone', input).then(accountName)
}

export async function requestResetLink(
  gateway: Gateway,
  form: { username: string; email: string; returnPath: string },
): Promise<void> {
  await gateway.call('forgotByEmail', 'POST /wps/member/password/email', { form, guest: true })
}

/** Resolves to the username of a link that is still good, if the gateway tells it. */
export function checkResetLink(gateway: Gateway, resetToken: string) {
  const input = { body: { resetToken }, guest: true, repeatable: true }
  return gateway.call('checkResetLink', 'POST /wps/member/password/link', input).then(accountName)
}

/** Resolves to the account's username, if the gateway tells it. */
export function resetByLink(gateway: Gateway, body: JsonOf<'resetByLink'>) {
  const input = { body, guest: true }
  return gateway.call('resetByLink', 'POST /wps/member/password/reset', input).then(accountName)
}
