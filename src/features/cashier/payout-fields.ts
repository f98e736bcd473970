import type { BranchType, NumberType } from '#contract/payout-types.ts'
import { t } from '#core/i18n.ts'

interface NumberField {
  label: string
  /** What is said of a number that is not of this type. */
  fault: string
  inputMode: 'text' | 'numeric' | 'tel' | 'email'
  placeholder?: string
  autoComplete?: string
  autoCapitalize?: 'characters'
}

const checked = (label: string) => ({ label, fault: t('payout.mistyped', { type: label }) })

const shaped = (label: string, example: string) => ({
  label,
  placeholder: example,
  fault: t('payout.example', { example }),
})

/** How a type of number is asked for. */
export function numberField(type?: NumberType): NumberField {
  const number = { label: t('cashier.number'), fault: t('form.rule.digits', { length: '5–34' }) }
  const capitals = { inputMode: 'text', autoCapitalize: 'characters' } as const
  const fields: Record<NumberType, NumberField> = {
    digits: { ...number, inputMode: 'numeric' },
    iban: { ...checked('IBAN'), ...capitals },
    cpf: { ...checked('CPF'), inputMode: 'numeric', placeholder: '000.000.000-00' },
    // Those issued since July 2026 can hold letters.
    cnpj: { ...checked('CNPJ'), ...capitals, placeholder: '00.000.000/0000-00' },
    phone: {
      label: t('form.mobile'),
      fault: t('form.error.mobile.invalid'),
      inputMode: 'tel',
      autoComplete: 'tel-national',
    },
    email: {
      label: t('security.email'),
      fault: t('form.rule.email'),
      inputMode: 'email',
      autoComplete: 'email',
    },
    random: {
      ...shaped(t('payout.randomKey'), 'xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx'),
      inputMode: 'text',
    },
    upi: { ...shaped('UPI ID', 'name@bank'), inputMode: 'email' },
  }
  return type ? fields[type] : { ...number, inputMode: 'text' }
}

export const branchField = (type: BranchType) =>
  type === 'ifsc' ? shaped('IFSC', 'ABCD0123456') : shaped(t('payout.branch'), '0001')
