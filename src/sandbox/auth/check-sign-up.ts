import { isValidCpf } from '@brazilian-utils/brazilian-utils/is-valid-cpf'
import type { Schema } from '#contract/gateway.ts'
import {
  cleanIdNumber,
  cleanName,
  fits,
  isBirthday,
  type SignUpField,
  signUpFields,
} from '#contract/sign-up.ts'
import type { Caller } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { isTrial, memberByName, memberByPhone } from '#sandbox/state/members.ts'
import { flagOf, ruleOf, signUpSettings } from './settings.ts'

type Values = Partial<Record<SignUpField, string>>

const faultCodes: Record<string, string> = {
  username: 'username.invalid',
  password: 'password.invalid',
  email: 'email.invalid',
  payeeName: 'name.invalid',
  birthday: 'birthday.invalid',
  mobileNum: 'mobile.invalid',
}

function invalid(field: string): Refusal {
  const message = `${field} is missing or breaks its rule.`
  return new Refusal(faultCodes[field] ?? 'field.invalid', message, { value: { field } })
}

export function refuseTakenName({ state, merchant }: Caller, username: string): void {
  if (!memberByName(state, merchant, username)) return
  throw new Refusal('username.taken', 'The username exists.', { status: 409 })
}

export function refuseTakenPhone({ state, merchant }: Caller, phone: string): void {
  if (!memberByPhone(state, merchant, phone)) return
  throw new Refusal('mobile.taken', 'The number has an account.', { status: 409 })
}

/** Each CPF must be 11 digits that check, and no other account's. */
export function checkCpfs({ state, merchant }: Caller, { extraFields }: Schema<'SignUp'>): void {
  for (const [name, isRequired] of Object.entries(state.merchant(merchant).cpfFields ?? {})) {
    const [cpf, field] = [extraFields?.[name], `extraFields.${name}`]
    if (!cpf && !isRequired) continue
    if (typeof cpf !== 'string' || !/^\d+$/.test(cpf) || !isValidCpf(cpf)) throw invalid(field)
    const sql = `SELECT 1 FROM sign_ups JOIN members ON id = member
      WHERE merchant = ? AND extra_fields ->> ? = ?`
    if (!state.db.get(sql, merchant, name, cpf)) continue
    throw new Refusal('field.taken', 'The CPF has an account.', { status: 409, value: { field } })
  }
}

/** An invitation code is the username of a member or an agent. Returns that player's id. */
export function inviter({ state, merchant }: Caller, code: string, fault = 'affiliate.invalid') {
  const member = memberByName(state, merchant, code)
  if (!member || isTrial(member)) throw new Refusal(fault, `No one has the code "${code}".`)
  return member.id
}

/** The values of the fields that this method uses, each held to its rule. Others are dropped. */
export function checkedValues(caller: Caller, body: Schema<'SignUp'>, byMobile: boolean): Values {
  const { state, merchant } = caller
  const settings = signUpSettings(state, merchant)
  const flag = (name: Parameters<typeof flagOf>[2]) => flagOf(state, merchant, name)
  if (byMobile ? flag('MOBILENUMREG3') === false : !ruleOf(settings, 'username').enabled) {
    throw new Refusal('signup.method.off', 'This way to register is off.', { status: 403 })
  }
  if (!body.registerUrl) throw new Refusal('request.url.empty', 'registerUrl is empty.')

  const needed = { enabled: true, required: true }
  const overrides: Partial<Record<SignUpField, object>> = {
    username: byMobile ? { enabled: false } : needed,
    password: byMobile ? { enabled: true, required: !!flag('MOBILENUMPASSREG3') } : needed,
    mobileNum: byMobile || flag('REGMOBVERF3') ? needed : {},
    // A referral link works even where the form has no field for its code.
    ...(body.affiliateCode && { affiliateCode: needed }),
  }
  const values: Values = {}
  for (const name of signUpFields) {
    const rule = { ...ruleOf(settings, name), ...overrides[name] }
    let value = body[name]
    if (value && name === 'payeeName') value = cleanName(value)
    if (value && name === 'idNumber') value = cleanIdNumber(value, rule)
    if (!rule.enabled) continue
    if (value ? !fits(value, rule) : rule.required) throw invalid(name)
    if (value) values[name] = value
  }

  // The latest date anywhere, so that no one is refused on their birthday.
  const today = new Date(state.now() + 14 * 3_600_000).toISOString().slice(0, 10)
  const { minimumAge = 18 } = state.merchant(merchant)
  if (values.birthday && !isBirthday(values.birthday, today, minimumAge)) throw invalid('birthday')
  if (values.password && values.password !== body.confirmPassword) {
    throw new Refusal('password.mismatch', 'The confirmation differs.')
  }
  return values
}
