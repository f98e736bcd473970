import type { Schema } from '#contract/gateway.ts'
import type { Phone } from '#contract/phone.ts'
import {
  type FieldRule,
  type PatternId,
  patterns,
  type SignUpField,
  signUpFields,
} from '#contract/sign-up.ts'
import { type BotFields, type CaptchaAnswer, type PhoneProof, proofFields } from './auth.ts'
import type { Gateway } from './client.ts'
import { fields, flag, integer, oneOf } from './decode.ts'
import { readSession, type Session } from './session.ts'

export interface SignUpRules {
  captcha: boolean
  fields: Record<SignUpField, FieldRule>
}

export interface SignUp extends CaptchaAnswer {
  byMobile: boolean
  values: Partial<Record<Exclude<SignUpField, 'mobileNum'> | 'confirmPassword', string>>
  phone?: Phone
  proof?: PhoneProof
  host: string
  registerMethod: Schema<'SignUp'>['registerMethod']
  bot?: BotFields
}

function readRule(name: SignUpField, wire: unknown): FieldRule {
  const rule: Record<string, unknown> = Object(wire)
  const isBasic = name === 'username' || name === 'password'
  return {
    enabled: flag(rule.enabled ?? isBasic),
    required: isBasic || flag(rule.required),
    minLength: integer(rule.minLength) || 1,
    maxLength: integer(rule.maxLength) || 254,
    patternId: oneOf(rule.patternId, Object.keys(patterns) as PatternId[]),
    ...(!integer(rule.minLength) && { unstated: true }),
  }
}

export async function getSignUpRules(gateway: Gateway): Promise<SignUpRules> {
  const value = fields(
    await gateway.call('signUpRules', 'GET /wps/system/setting/register', { guest: true }),
  )
  const given = fields(value.fields)
  const rules = signUpFields.map((name) => [name, readRule(name, given[name])])
  return { captcha: flag(value.captcha), fields: Object.fromEntries(rules) }
}

/** Is `refused` when the name is taken. */
export async function checkUsername(gateway: Gateway, username: string): Promise<void> {
  const input = { query: { username }, guest: true }
  await gateway.call('checkUsername', 'GET /wps/check/username', input)
}

/** Is `refused` when the code is no one's. */
export async function checkAffiliate(gateway: Gateway, code: string, domain: string) {
  const input = { query: { code, domain }, guest: true }
  await gateway.call('checkAffiliate', 'GET /wps/check/affiliate', input)
}

/** Resolves to a session if the gateway logs the new player in. */
export async function register(gateway: Gateway, signUp: SignUp): Promise<Session | undefined> {
  const { byMobile, values, phone, proof, host, bot, ...rest } = signUp
  const body: Schema<'SignUp'> = {
    ...bot,
    ...Object.fromEntries(Object.entries(values).filter(([, value]) => value)),
    ...(phone && { mobileNum: phone.number, countryDialingCode: phone.dialingCode }),
    ...(proof && proofFields(proof)),
    ...(proof && 'idToken' in proof && { firebaseChannel: 'sms' }),
    ...rest,
    type: 0,
    registerUrl: host,
    domain: host,
  }
  const input = { body, guest: true, secret: true }
  const value = await (byMobile
    ? gateway.call('registerMobile', 'PUT /wps/member/register/mobile', input)
    : gateway.call('register', 'PUT /wps/member/register', input))
  const session = value && fields(value).session
  return session ? readSession(gateway, session, values.username) : undefined
}
