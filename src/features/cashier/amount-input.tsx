import { minorDigits } from '#contract/money.ts'
import { typedAmount } from '#core/cashier/amount.ts'
import type { Form } from '#core/form.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { Input } from '#parts/form.tsx'
import { Button } from '#ui/button.tsx'
import styles from './cashier.module.css'

interface Props<Name extends string> {
  form: Form<Name | 'amount'>
  bounds?: { min: number; max: number }
  /** What "All" fills in. */
  all?: number
}

export function AmountInput<Name extends string>({ form, bounds, all }: Props<Name>) {
  const { currency } = brand()
  const range = bounds && { min: formatMoney(bounds.min), max: formatMoney(bounds.max) }
  return (
    // Text, because a number input reads separators by the phone's language, not the page's.
    <Input
      form={form}
      name="amount"
      label={t('cashier.amount')}
      hint={range && t('cashier.range', range)}
      inputMode={minorDigits(currency) ? 'decimal' : 'numeric'}
      autoComplete="off"
      maxLength={32}
      before={<span className={styles.unit}>{currency}</span>}
      after={
        !!all && (
          <Button small variant="quiet" onClick={() => form.set('amount', typedAmount(all))}>
            {t('cashier.all')}
          </Button>
        )
      }
    />
  )
}

/** The main button repeats the amount as it was understood. */
export function withAmount(action: string, minor: number | undefined): string {
  return minor ? `${action} ${formatMoney(minor)}` : action
}
