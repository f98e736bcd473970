import { compactDigits } from '#contract/digits.ts'
import type { Phone } from '#contract/phone.ts'
import { FieldError, type FieldSpec } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { unreachable } from '#gateway/error.ts'

/** A form's two fields for a phone number. Spread them into its `fields`. */
export const phoneFields = {
  dialingCode: { optional: true },
  mobileNum: {
    clean: compactDigits,
    rules: [(value) => (/^\+?\d{4,20}$/.test(value) ? undefined : t('form.error.mobile.invalid'))],
  },
} satisfies Record<string, FieldSpec<string>>

export type PhoneName = keyof typeof phoneFields

/** The brand's first code stands until another of its codes is chosen. */
export function chosenDialingCode(value: string): string {
  const { dialingCodes } = brand()
  return dialingCodes.includes(value) ? value : (dialingCodes[0] ?? '')
}

export const loadNumberingPlans = () => import('#contract/phone.ts')

/** What to send for the number typed. Fails beside the field if it is none, or not of the brand's countries. */
export async function readPhone(values: Record<PhoneName, string>): Promise<Phone> {
  const { parsePhone } = await loadNumberingPlans().catch(unreachable)
  const phone = parsePhone(values.mobileNum, chosenDialingCode(values.dialingCode))
  if (phone && brand().dialingCodes.includes(phone.dialingCode)) return phone
  throw new FieldError('mobileNum', t('form.error.mobile.invalid'))
}
