// The rules of what a brand itself asks at registration, and the answers as they are sent.
import { isValidCpf } from '@brazilian-utils/brazilian-utils/is-valid-cpf'
import type { ExtraField, OwnSignUp } from '#contract/content.ts'
import { compactDigits } from '#contract/digits.ts'
import { type FieldRule, fits, isDate } from '#contract/sign-up.ts'
import type { FieldSpec } from '#core/form.ts'
import { formatDate, isolate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { now } from '#core/now.ts'
import { phoneFields } from '#parts/forms/phone.ts'
import { hintOf } from './field-rules.ts'
import { extendSignUp } from './sign-up.ts'
import type { OwnName } from './sign-up-fields.ts'

/** A date field's `min` or `max` as YYYY-MM-DD. */
export const dayOf = (bound?: string) => (bound === 'today' ? formatDate(now(), '-') : bound)

function faultOf(field: ExtraField, value: string): string | undefined {
  const { type, help, pattern, choices, minLength = 1, maxLength = 200 } = field
  // A fault takes the place of the help, which may be what explains it.
  const unless = (isGood: boolean | undefined, fault: string) =>
    isGood ? undefined : help ? `${fault} (${isolate(help)})` : fault
  const invalid = t('signup.error.field.invalid')
  if (type === 'cpf') return isValidCpf(value) ? undefined : t('signup.cpfInvalid')
  // A draft may hold a choice that the brand has since taken away.
  if (type === 'choice')
    return unless(
      choices?.some((it) => it.value === value),
      invalid,
    )
  if (type === 'date') {
    const [min = value, max = value] = [dayOf(field.min), dayOf(field.max)]
    return unless(isDate(value) && value >= min && value <= max, invalid)
  }
  const patternId = type === 'digits' || type === 'email' ? type : undefined
  const rule: FieldRule = { enabled: true, required: true, minLength, maxLength, patternId }
  if (!fits(value, rule)) return hintOf(rule)
  return unless(!pattern || RegExp(`^(?:${pattern})$`, 'u').test(value), t('form.rule.pattern'))
}

function specOf(field: ExtraField): FieldSpec<string> {
  const { type } = field
  const optional = !field.required
  // Like the terms, a box is ticked afresh each time.
  if (type === 'checkbox') return { optional, secret: true }
  if (type === 'tel') return { ...phoneFields.mobileNum, optional }
  const rules = [(value: string) => faultOf(field, value)]
  if (type === 'choice') return { optional, rules, clean: String }
  const isNumber = type === 'digits' || type === 'cpf'
  return { optional, rules, clean: isNumber ? compactDigits : (typed) => typed.trim().normalize() }
}

/** Adds a brand's fields and opt-ins to the registration form. */
export function askOwn({ fields = {}, optIns = [] }: OwnSignUp): void {
  const extras = Object.entries(fields)
  const specs: Record<OwnName, FieldSpec<string>> = {}
  for (const [name, field] of extras) specs[`extraFields.${name}`] = specOf(field)
  for (const { channel } of optIns) specs[`optIns.${channel}`] = { optional: true, secret: true }

  extendSignUp(specs, (values) => {
    const answers = extras.flatMap(([name, { type }]) => {
      const value = values[`extraFields.${name}`]
      return type === 'checkbox' ? [[name, !!value]] : value ? [[name, value]] : []
    })
    const ticks = optIns.map(({ channel }) => [channel, !!values[`optIns.${channel}`]])
    return {
      ...Object.fromEntries(Object.entries(values).filter(([name]) => !(name in specs))),
      ...(answers.length > 0 && { extraFields: Object.fromEntries(answers) }),
      ...(ticks.length > 0 && { optIns: Object.fromEntries(ticks) }),
    }
  })
}
