import { minorDigits } from '#contract/money.ts'
import type { Rule } from '#core/form.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { brand, page } from '#core/page.ts'
import { parseAmount, spellAmount } from './parse-amount.ts'

/** Minor units. */
interface Bounds {
  min?: number
  max?: number
  /** What there is to take from. */
  available?: number
}

const parse = (text: string) => parseAmount(text, page().site.language, brand().currency)

/** What the player typed, in minor units, if it is one certain amount. */
export function readAmount(text: string): number | undefined {
  const parsed = parse(text)
  return typeof parsed === 'number' ? parsed : undefined
}

/** Minor units as the player would type them, to fill a field. */
export function typedAmount(minor: number): string {
  return spellAmount(minor, page().site.language, brand().currency)
}

/** A form rule: one certain amount above zero, within bounds that may depend on other fields. */
export function amountRule<Name extends string>(
  bounds: (values: Record<Name, string>) => Bounds | undefined = () => undefined,
): Rule<Name> {
  return (text, values) => {
    const parsed = parse(text)
    if (typeof parsed !== 'number') {
      const example = typedAmount(minorDigits(brand().currency) ? 125_050 : 125_000)
      return t(`cashier.amount.${parsed}`, { example })
    }
    const { min = 1, max = Infinity, available = Infinity } = bounds(values) ?? {}
    if (parsed < min) return t('cashier.amount.least', { amount: formatMoney(min) })
    if (parsed > max) return t('cashier.amount.most', { amount: formatMoney(max) })
    if (parsed > available) return t('cashier.amount.available', { amount: formatMoney(available) })
    return undefined
  }
}

/** For text that has passed `amountRule`. */
export function sureAmount(text: string): number {
  const amount = readAmount(text)
  if (amount === undefined) throw new Error(`"${text}" was not checked by amountRule.`)
  return amount
}
