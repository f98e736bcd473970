import type { Flag } from '#contract/flags.ts'
import type { FieldRule, LoginField, PatternId, SignUpField } from '#contract/sign-up.ts'
import type { State } from '#sandbox/state/state.ts'

export const fieldUses = ['off', 'optional', 'required'] as const

/** What an operator would set in a platform's back office. */
export interface SignUpSettings {
  fields: Partial<Record<SignUpField, (typeof fieldUses)[number]>>
  captcha: boolean
  /** Phone numbers are verified by the stand-in for a third-party service, not by the gateway. */
  thirdPartySms: boolean
}

const defaults: SignUpSettings = {
  fields: { username: 'required', password: 'required', affiliateCode: 'optional' },
  captcha: false,
  thirdPartySms: false,
}

const shapes: Record<SignUpField, [min: number, max: number, pattern?: PatternId]> = {
  username: [4, 16, 'username'],
  password: [8, 64, 'password'],
  mobileNum: [4, 20, 'digits'],
  paymentPassword: [6, 6, 'digits'],
  birthday: [10, 10],
  affiliateCode: [1, 32],
  payeeName: [2, 60, 'name'],
  nickname: [1, 20],
  email: [6, 254, 'email'],
  idNumber: [5, 30, 'identity'],
  whatsapp: [6, 15, 'digits'],
  zalo: [6, 15, 'digits'],
  line: [2, 32],
  wechat: [2, 32],
  qqNum: [5, 12, 'digits'],
  facebook: [2, 64],
  recommenderId: [1, 32],
}

/** Laxer than the rules for a new account, as a platform's are for accounts of any age. */
export const loginRules: Record<LoginField, FieldRule> = {
  loginUsername: { enabled: true, required: true, minLength: 4, maxLength: 32 },
  loginPassword: { enabled: true, required: true, minLength: 1, maxLength: 64 },
  loginMobileNum: {
    enabled: true,
    required: true,
    minLength: 4,
    maxLength: 20,
    patternId: 'digits',
  },
  verificationCode: {
    enabled: true,
    required: true,
    minLength: 6,
    maxLength: 6,
    patternId: 'digits',
  },
}

export function signUpSettings({ db }: State, merchant: string): SignUpSettings {
  const sql = 'SELECT settings FROM sign_up_settings WHERE merchant = ?'
  const saved = db.get<{ settings: string }>(sql, merchant)
  return saved ? JSON.parse(saved.settings) : defaults
}

export function changeSignUp(state: State, merchant: string, change: Partial<SignUpSettings>) {
  const before = signUpSettings(state, merchant)
  const settings = { ...before, ...change, fields: { ...before.fields, ...change.fields } }
  const sql = 'INSERT OR REPLACE INTO sign_up_settings VALUES (?, ?)'
  state.db.run(sql, merchant, JSON.stringify(settings))
}

export function ruleOf({ fields }: SignUpSettings, name: SignUpField): FieldRule {
  const [minLength, maxLength, patternId] = shapes[name]
  const use = fields[name] ?? 'off'
  return { enabled: use !== 'off', required: use === 'required', minLength, maxLength, patternId }
}

/** Whether the merchant has a flag on; `undefined` for one that no brand describes. */
export function flagOf(state: State, merchant: string, flag: Flag): boolean | undefined {
  return state.merchant(merchant).features?.[flag]
}
