import { minorDigits } from '#contract/money.ts'
import type { Form, Rule } from '#core/form.ts'
import { formatMoney, numberLocale } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { $balanceHidden } from '#core/preferences.ts'
import { formatFunds } from './funds.ts'
import { type Parsed, parseAmount, spellAmount } from './parse-amount.ts'

/** Minor units. */
export interface Bounds {
  min?: number
  max?: number
  /** What there is to take from. */
  available?: number
}

export function parseTyped(text: string): Parsed {
  const sign = formatMoney(0).replace(/0([.,]0+)?/, '')
  return parseAmount(text, numberLocale(), brand().currency, sign)
}

/** What the player typed, in minor units, if it is one certain amount. */
export function readAmount(text: string): number | undefined {
  const parsed = parseTyped(text)
  return typeof parsed === 'number' ? parsed : undefined
}

/** Minor units as the player would type them, to fill a field. */
export function typedAmount(minor: number): string {
  return spellAmount(minor, numberLocale(), brand().currency)
}

/**
 * Where money is taken from a wallet, a platform may work its bounds out from what the wallet holds:
 * the most as all of it, less fees or rounded, and the least as a remainder below the usual minimum.
 */
export function boundsText({ min = 1, max = Infinity, available }: Bounds) {
  return {
    min: (min === available ? formatFunds : formatMoney)(min),
    max: (available === undefined ? formatMoney : formatFunds)(max),
  }
}

/** Gives the form's "All". Hiding the balance takes back what that filled in, and rewords errors. */
export function allFiller<Name extends string>(form: Form<Name | 'amount'>) {
  let filled: string | undefined
  $balanceHidden.listen((hidden) => {
    const { amount } = form.$state.get().values
    form.set('amount', hidden && amount === filled ? '' : amount)
  })
  return (minor: number) => {
    filled = typedAmount(minor)
    form.set('amount', filled)
  }
}

/** A form rule: one certain amount above zero, within bounds that may depend on other fields. */
export function amountRule<Name extends string>(
  bounds: (values: Record<Name, string>) => Bounds | undefined = () => undefined,
): Rule<Name> {
  return (text, values) => {
    const parsed = parseTyped(text)
    if (typeof parsed !== 'number') {
      const example = typedAmount(minorDigits(brand().currency) ? 125_050 : 125_000)
      return t(`cashier.amount.${Array.isArray(parsed) ? 'ambiguous' : parsed}`, { example })
    }
    const within = bounds(values) ?? {}
    const { min = 1, max = Infinity, available = Infinity } = within
    if (parsed < min) return t('cashier.amount.least', { amount: boundsText(within).min })
    if (parsed > max) return t('cashier.amount.most', { amount: boundsText(within).max })
    if (parsed > available) return t('cashier.amount.available', { amount: formatFunds(available) })
    return undefined
  }
}

/** For text that has passed `amountRule`. */
export function sureAmount(text: string): number {
  const amount = readAmount(text)
  if (amount === undefined) throw new Error(`"${text}" was not checked by amountRule.`)
  return amount
}
