import type { Flag } from '#contract/flags.ts'
import { type SignUpField, type SignUpRules, signUpFields } from '#contract/sign-up.ts'

type SignUpMethod = 'mobileNum' | 'username'
export type PlannedField = SignUpField | 'code' | 'confirmPassword'

export interface SignUpPlan {
  /** Those on offer; the first is where the form starts. */
  methods: SignUpMethod[]
  method: SignUpMethod
  fields: Partial<Record<PlannedField, 'required' | 'optional'>>
}

interface Circumstances {
  rules: SignUpRules
  isOn(flag: Flag): boolean
  /** The method that the player chose, if any. */
  chosen: string
  /** Whether the landing link held a valid invitation code. */
  invited: boolean
}

/** Which fields registration asks for. Both the view and the form's checks follow this. */
export function planSignUp({ rules, isOn, chosen, invited }: Circumstances): SignUpPlan {
  const methods: SignUpMethod[] = isOn('MOBILENUMREG3') ? ['mobileNum'] : []
  if (rules.fields.username.enabled || !methods.length) methods.push('username')
  const method = methods.find((each) => each === chosen) ?? methods[0] ?? 'username'
  const byMobile = method === 'mobileNum'
  // Without SMS login, an account with no password could never be opened again.
  const hasPassword = !byMobile || isOn('MOBILENUMPASSREG3') || !isOn('MOBILEVERCODELOGIN3')
  const hasCode = byMobile || isOn('REGMOBVERF3')

  const fields: SignUpPlan['fields'] = {}
  for (const name of signUpFields) {
    const { enabled, required } = rules.fields[name]
    if (enabled) fields[name] = required ? 'required' : 'optional'
  }
  delete fields.username
  delete fields.password
  if (invited) delete fields.affiliateCode
  if (!byMobile) fields.username = 'required'
  if (hasPassword) fields.password = fields.confirmPassword = 'required'
  if (hasCode) fields.mobileNum = fields.code = 'required'
  return { methods, method, fields }
}
