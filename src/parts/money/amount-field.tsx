import { useRef } from 'react'
import { minorDigits } from '#contract/money.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { type Bound, Input } from '#parts/forms/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Button } from '#ui/button.tsx'
import type { FieldFrame } from '#ui/field.tsx'
import { parseTyped, typedAmount } from './amount.ts'
import * as styles from './amount-field.module.css'

/** Any field for money. It shows back what it has understood, and asks when that is two amounts. */
export function AmountField<Name extends string>(props: Bound<Name> & Omit<FieldFrame, 'error'>) {
  const { form, name } = props
  const { values, errors } = useAtom(form.$state)
  const element = useRef<HTMLDivElement>(null)
  const parsed = values[name] ? parseTyped(values[name]) : 'invalid'
  const readings = typeof parsed === 'string' ? [] : [parsed].flat()
  const [one, other] = readings.map((minor) => formatMoney(minor))
  function choose(minor: number): void {
    form.set(name, typedAmount(minor))
    element.current?.querySelector('input')?.focus()
  }
  return (
    <div ref={element} className={styles.amount}>
      {/* Text, because a number input reads separators by the phone's language, not the page's. */}
      <Input
        {...props}
        inputMode={minorDigits(brand().currency) ? 'decimal' : 'numeric'}
        autoComplete="off"
      />
      <span aria-live="polite" data-testid="understood" data-unsure={other && ''}>
        {one && other ? t('cashier.amount.either', { one, other }) : <bdi>{one}</bdi>}
      </span>
      {/* Only after a submit: `1.000` is also on the way to `1.000,50`. */}
      {other && errors[name] && (
        <div className={styles.readings}>
          {readings.map((minor) => (
            <Button key={minor} variant="secondary" onClick={() => choose(minor)}>
              <bdi>{formatMoney(minor)}</bdi>
            </Button>
          ))}
        </div>
      )}
    </div>
  )
}
