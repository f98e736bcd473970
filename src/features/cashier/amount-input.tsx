import type { Form } from '#core/form.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { $balanceHidden } from '#core/preferences.ts'
import { type Bounds, boundsText } from '#parts/money/amount.ts'
import { AmountField } from '#parts/money/amount-field.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Button } from '#ui/button.tsx'
import * as styles from './cashier.module.css'

interface Props<Name extends string> {
  form: Form<Name | 'amount'>
  bounds?: Bounds
  /** What "All" fills in, and how. */
  all?: number
  fill?(minor: number): void
}

export function AmountInput<Name extends string>({ form, bounds, all, fill }: Props<Name>) {
  const { currency } = brand()
  const range = bounds && boundsText(bounds)
  // "All" would write the balance out, and nobody should send an amount that they cannot see.
  const hidden = useAtom($balanceHidden)
  return (
    <AmountField
      form={form}
      name="amount"
      label={t('cashier.amount')}
      hint={range && t('cashier.range', range)}
      before={<span className={styles.unit}>{currency}</span>}
      after={
        !!all &&
        !hidden && (
          <Button small variant="quiet" onClick={() => fill?.(all)}>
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
