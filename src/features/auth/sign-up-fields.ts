import { atom } from 'nanostores'
import { asciiDigits } from '#contract/digits.ts'
import { type DetailField, detailFields, isBirthday, type SignUpField } from '#contract/sign-up.ts'
import { isOn } from '#core/feature-flags.ts'
import type { FieldSpec } from '#core/form.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { now } from '#core/now.ts'
import { brand } from '#core/page.ts'
import { phoneFields } from '#parts/forms/phone.ts'
import { codeField } from '#parts/forms/sms-code.ts'
import { currentRules, followsRule, matches } from './field-rules.ts'
import { type PlannedField, planSignUp } from './sign-up-plan.ts'

/** A brand's own field or opt-in, named by its place in the request. */
export type OwnName = `extraFields.${string}` | `optIns.${string}`

export type SignUpName = PlannedField | OwnName | 'method' | 'dialingCode' | 'captcha' | 'terms'

type Spec = FieldSpec<SignUpName>
type Values = Record<SignUpName, string>

/** The landing link's invitation code, once the gateway has found it valid. */
export const $invitedBy = atom('')

export function currentPlan({ method }: Values) {
  const rules = currentRules()
  return rules && planSignUp({ rules, isOn, chosen: method, invited: !!$invitedBy.get() })
}

function planned(name: PlannedField, spec: Spec): Spec {
  const use = (values: Values) => currentPlan(values)?.fields[name]
  return {
    ...spec,
    when: (values) => !!use(values),
    optional: (values) => use(values) === 'optional',
  }
}

function ruled(name: SignUpField, { secret }: Spec = {}): Spec {
  function clean(typed: string): string {
    // A secret is read as it will be wherever it is asked for, or it could never be typed again.
    if (secret) return name === 'paymentPassword' ? asciiDigits(typed) : typed
    const isNumber = currentRules()?.fields[name].patternId === 'digits'
    if (isNumber) return asciiDigits(typed).replace(/[\s+-]/g, '')
    return typed.trim().normalize()
  }
  return planned(name, { secret, clean, rules: [followsRule(name)] })
}

function birthdayFault(value: string): string | undefined {
  const { minimumAge: age } = brand()
  const isGood = isBirthday(value, formatDate(now(), '-'), age)
  return isGood ? undefined : t('signup.birthdayRule', { age })
}

export const signUpSpecs: Record<Exclude<SignUpName, 'captcha'>, Spec> = {
  ...(Object.fromEntries(detailFields.map((name) => [name, ruled(name)])) as Record<
    DetailField,
    Spec
  >),
  method: { optional: true },
  username: ruled('username'),
  password: ruled('password', { secret: true }),
  confirmPassword: planned('confirmPassword', { secret: true, rules: [matches('password')] }),
  paymentPassword: ruled('paymentPassword', { secret: true }),
  dialingCode: phoneFields.dialingCode,
  mobileNum: planned('mobileNum', phoneFields.mobileNum),
  code: planned('code', codeField),
  birthday: planned('birthday', { rules: [birthdayFault] }),
  affiliateCode: ruled('affiliateCode'),
  // A consent is given afresh each time, so no draft keeps it.
  terms: { secret: true },
}
