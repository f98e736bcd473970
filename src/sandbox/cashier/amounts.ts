import { minorDigits, toDecimal, toMinor } from '#contract/money.ts'
import { Refusal } from '#sandbox/refusal.ts'

/** Minor units. A fraction that the currency lacks is refused, not cut off. */
export function exactAmount(text: string, currency: string): number {
  const minor = toMinor(text, currency)
  if (minor && (text.split('.')[1] ?? '').length <= minorDigits(currency)) return minor
  throw new Refusal('wallet.amount.invalid', `"${text}" is not an amount of ${currency}.`)
}

export function assertWithin(amount: number, min: number, max: number, currency: string): void {
  if (amount >= min && amount <= max) return
  const [least, most] = [min, max].map((bound) => toDecimal(bound, currency))
  throw new Refusal('cashier.bounds', `The amount must be from ${least} to ${most}.`)
}
