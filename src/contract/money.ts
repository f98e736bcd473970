const digits = new Map<string, number>()

/** Decimals in an amount of this currency: two, unless it has no minor unit. */
export function minorDigits(currency: string): number {
  let count = digits.get(currency)
  if (count === undefined) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency })
    count = format.resolvedOptions().maximumFractionDigits === 0 ? 0 : 2
    digits.set(currency, count)
  }
  return count
}

/**
 * A plain decimal (`"12.5"`, `12.5`) in minor units, read digit by digit so that no float rounds it.
 * Digits below the minor unit are cut off: a balance never reads higher than it is.
 * Undefined for anything else, and for an amount too large to hold exactly.
 */
export function toMinor(amount: unknown, currency: string): number | undefined {
  // Fifteen digits undo the noise of a float sum such as 0.7 + 0.1 before the cut.
  const text = typeof amount === 'number' ? String(Number(amount.toPrecision(15))) : amount
  const match = typeof text === 'string' && /^(-?\d+)(?:\.(\d+))?$/.exec(text.trim())
  if (!match) return undefined
  const places = minorDigits(currency)
  const minor = Number(match[1] + (match[2] ?? '').padEnd(places, '0').slice(0, places))
  return Number.isSafeInteger(minor) ? minor || 0 : undefined
}

/** Minor units as a plain decimal: 1250 is `"12.50"` in USD and `"1250"` in VND. */
export function toDecimal(minor: number, currency: string): string {
  const places = minorDigits(currency)
  const text = String(Math.abs(minor)).padStart(places + 1, '0')
  const decimal = places ? `${text.slice(0, -places)}.${text.slice(-places)}` : text
  return minor < 0 ? `-${decimal}` : decimal
}
