import { asciiDigits } from '#contract/digits.ts'
import { minorDigits, numberFormatOf, toMinor } from '#contract/money.ts'

/** Minor units, or why the text is not one certain amount. */
export type Parsed = number | 'invalid' | 'ambiguous' | 'decimals'

function withoutCurrency(text: string, language: string, currency: string): string {
  const signs = (['code', 'symbol', 'narrowSymbol'] as const).flatMap((currencyDisplay) =>
    numberFormatOf(language, { style: 'currency', currency, currencyDisplay })
      .formatToParts(1)
      .flatMap(({ type, value }) => (type === 'currency' ? value.replace(/\p{Cf}/gu, '') : [])),
  )
  for (const sign of signs) {
    if (text.startsWith(sign)) return text.slice(sign.length).trim()
    if (text.endsWith(sign)) return text.slice(0, -sign.length).trim()
  }
  return text
}

/**
 * An amount as people who write `language` type it, in any script's digits. A mark that is out of
 * place is never guessed at: in English `1.000` and `12,50` are refused, and in Vietnamese `1,000`.
 */
export function parseAmount(typed: string, language: string, currency: string): Parsed {
  const format = numberFormatOf(language)
  const point = format.format(0.5).includes(',') ? ',' : '.'
  const group = point === ',' ? '.' : ','
  const text = withoutCurrency(typed.replace(/\p{Cf}/gu, '').trim(), language, currency)
    .replace(/\p{Nd}/gu, asciiDigits)
    .replace(/[．。]/g, '.')
    .replaceAll('，', ',')
    .replaceAll('٫', point)
    .replace(/[\s٬'’]/g, '_')
    .replaceAll(group, '_')
  if (!/^[\d_.,]+$/.test(text) || !/\d/.test(text) || typed.includes('_')) return 'invalid'

  const [whole = '', fraction = '', ...more] = text.split(point)
  const digits = whole.replaceAll('_', '') || '0'
  // Threes anywhere, or the language's own way, such as India's 1,00,000.
  const isGrouped =
    /^(\d*|[1-9]\d{0,2}(_\d{3})+)$/.test(whole) ||
    whole === format.format(BigInt(digits)).replace(/\D/g, '_')
  if (more.length || !isGrouped || fraction.includes('_')) return 'ambiguous'
  if (fraction.length === 3) return 'ambiguous'
  if (fraction.length > minorDigits(currency)) return 'decimals'
  return toMinor(`${digits}.${fraction || 0}`, currency) ?? 'invalid'
}

/** Minor units as `parseAmount` reads them back, with decimals only if there are any. */
export function spellAmount(minor: number, language: string, currency: string): string {
  const places = minorDigits(currency)
  const format = numberFormatOf(language)
  const whole = format.format(BigInt(minor) / 10n ** BigInt(places))
  const fraction = minor % 10 ** places
  if (!fraction) return whole
  return whole + format.format(0.5).charAt(1) + String(fraction).padStart(places, '0')
}
