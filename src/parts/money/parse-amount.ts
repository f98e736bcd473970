import { asciiDigits, withoutInvisible } from '#contract/digits.ts'
import { minorDigits, numberFormatOf, toMinor } from '#contract/money.ts'

/** Minor units, the two amounts that the text could mean, or why it is none. */
export type Parsed = number | [number, number] | 'invalid' | 'decimals'

/** How people write these currencies, beside their codes and signs. */
const rupees = 'rs. rs'
const spellings: Record<string, string> = {
  BDT: 'tk. tk',
  CNY: '元',
  IDR: 'rp.',
  INR: rupees,
  JPY: '円',
  KRW: '원',
  LKR: rupees,
  MMK: 'ks',
  NPR: rupees,
  PHP: 'p',
  PKR: rupees,
  THB: 'บาท',
  VND: 'vnđ đồng đ d',
}

/** Prices in these have three decimals, so `1.250` and `1,250` are both ordinary either way. */
const hasThousandths = (currency: string) => 'BHD JOD KWD LYD OMR TND'.includes(currency)

const plain = (text: string) => withoutInvisible(text).normalize().toLowerCase().trim()

function withoutCurrency(typed: string, currency: string, shown: string): string {
  const usual = (['symbol', 'narrowSymbol'] as const).map((currencyDisplay) =>
    numberFormatOf('en', { style: 'currency', currency, currencyDisplay })
      .format(0)
      .replace(/[\d.]/g, ''),
  )
  const signs = [shown, currency, ...usual, ...(spellings[currency]?.split(' ') ?? [])]
    .map(plain)
    .sort((a, b) => b.length - a.length)
  // A dash stands for "and no cents", as in `Rp 50.000,-` and `500/-`.
  const text = plain(typed).replace(/[.,/]-$/, '')
  const before = signs.find((sign) => text.startsWith(sign)) ?? ''
  // The kyat's sign is K, but `5k` is five thousand to most people.
  const after = signs.find((sign) => sign !== 'k' && text.endsWith(sign)) ?? ''
  return text.slice(before.length, text.length - after.length).trim()
}

/** No groups, threes, or India's twos before a three, all with one mark. */
const WHOLE = /^(\d*|[1-9]\d{0,2}(\D)\d{3}(\2\d{3})*|[1-9]\d?(\D)(\d\d\4)+\d{3})$/

/**
 * An amount as people type it, with either decimal mark and in any script's digits. `locale` settles
 * only a lone mark before three digits: in English `1,000` is a thousand, and `1.000` has two
 * readings. `sign` is the currency as the page writes it.
 */
export function parseAmount(typed: string, locale: string, currency: string, sign = ''): Parsed {
  const point = numberFormatOf(locale).format(0.5).charAt(1)
  const text = asciiDigits(withoutCurrency(typed, currency, sign))
    .replace(/[．。]/g, '.')
    .replace(/[，،]/g, ',')
    .replaceAll('٫', point)
    .replace(/[\s٬'’]/g, ' ')
  if (!/^[\d., ]+$/.test(text) || !/\d/.test(text)) return 'invalid'

  const places = minorDigits(currency)
  const digitsOf = (part: string) => part.replace(/\D/g, '') || '0'
  const asWhole = toMinor(digitsOf(text), currency)
  const [, whole = text, mark = '', fraction = ''] = /^(.*)([.,])(\d*)$/.exec(text) ?? []
  const isRepeated = whole.includes(mark)
  const isGroupMark = !places || (mark !== point && !hasThousandths(currency))
  if (WHOLE.test(text) && (isRepeated || isGroupMark)) return asWhole ?? 'invalid'

  const amount = toMinor(`${digitsOf(whole)}.${fraction || 0}`, currency)
  if (isRepeated || !WHOLE.test(whole) || amount === undefined) return 'invalid'
  if (fraction.length === 3 && /[1-9]/.test(whole)) return asWhole ? [asWhole, amount] : 'invalid'
  // `50.000,00` is whole. `50.00` may be `50.000` with a zero missed, and `1.0000` one too many.
  const isPadded = places ? fraction.length < 4 : /\D/.test(whole) && fraction.length < 3
  const excess = fraction.slice(places)
  return !excess || (isPadded && !Number(excess)) ? amount : 'decimals'
}

/** Minor units as `parseAmount` reads them back, with decimals only if there are any. */
export function spellAmount(minor: number, locale: string, currency: string): string {
  const places = minorDigits(currency)
  const format = numberFormatOf(locale, hasThousandths(currency) ? { useGrouping: false } : {})
  const whole = format.format(BigInt(minor) / 10n ** BigInt(places))
  const fraction = minor % 10 ** places
  if (!fraction) return whole
  return whole + format.format(0.5).charAt(1) + String(fraction).padStart(places, '0')
}
