import { atom } from 'nanostores'
import { asciiDigits, compactDigits } from '#contract/digits.ts'
import {
  cleanIdNumber,
  cleanName,
  type DetailField,
  detailFields,
  fromPersian,
  isBirthday,
  isDate,
  type SignUpField,
} from '#contract/sign-up.ts'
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

export type SignUpName =
  PlannedField | OwnName | 'method' | 'dialingCode' | 'captcha' | 'terms' | 'unanswered'

type Spec = FieldSpec<SignUpName>
type Values = Record<SignUpName, string>

/** The landing link's invitation code, once the gateway has found it valid. */
export const $invitedBy = atom('')

/** The link's code, if the gateway has refused it. */
export const $refusedCode = atom('')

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
    const rule = currentRules()?.fields[name]
    if (rule?.patternId === 'digits') return compactDigits(typed).replace('+', '')
    return rule && name === 'idNumber' ? cleanIdNumber(typed, rule) : cleanName(typed)
  }
  return planned(name, { secret, clean, rules: [followsRule(name)] })
}

function birthdayFault(value: string): string | undefined {
  const { minimumAge: age } = brand()
  const isGood = (date: string) => isBirthday(date, formatDate(now(), '-'), age)
  if (isGood(value)) return undefined
  const year = String(Number(value.slice(0, 4)) - 543)
  if (isGood(year + value.slice(4))) return t('signup.thaiYear', { year })
  // A Persian year starts in March, so its month and day differ too.
  const date = isDate(value) ? fromPersian(value) : ''
  if (isGood(date)) return t('signup.persianDate', { date })
  return t('signup.birthdayRule', { age })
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
  // Not a question: the account whose registration got no answer. As a field, it outlasts a reload.
  unanswered: { optional: true },
  // A consent is given afresh each time, so no draft keeps it.
  terms: { secret: true },
}
