/** Written out, since `Intl` differs by browser and version: IDR, HUF, COP and PKR have had both. */
const WHOLE =
  'AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP MGA MMK PKR PYG RWF SLL SOS SYP UGX VND VUV XAF XOF XPF YER'

/** Decimals in an amount of this currency: two, unless it has no minor unit. */
export function minorDigits(currency: string): number {
  return WHOLE.includes(currency) ? 0 : 2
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

/** Chrome has no number formats for these, and would use the phone's. Each stand-in has the same marks. */
const standIns: Record<string, string> = { lo: 'id', uz: 'ru', km: 'en', my: 'en' }

/** Writes numbers as a language does, with the digits 0 to 9, and alike in every browser. */
export function numberFormatOf(language: string, options?: Intl.NumberFormatOptions) {
  return new Intl.NumberFormat(standIns[language] ?? language, {
    numberingSystem: 'latn',
    ...options,
  })
}

/** How a language writes numbers in a region. The build works it out, since browsers disagree. */
export interface NumberStyle {
  /** A locale that every browser has, with the same decimal mark and grouping. */
  marks: string
  /** What surrounds an amount's figure, `#`. */
  money: Record<'plain' | 'loss' | 'gain', string>
}

/** Each way of grouping, by a language that browsers are themselves translated into. */
const commonMarks = ['en', 'hi', 'id', 'es', 'ru', 'pt-PT']

/** For Node, which has every locale. `locale` is a language's tag, perhaps with a region. */
export function numberStyleOf(locale: string, currency: string): NumberStyle {
  const format = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    numberingSystem: 'latn',
    minimumFractionDigits: 1,
    signDisplay: 'exceptZero',
  })
  const figure = /\d.*\d/
  const around = (value: number) => format.format(value).replace(figure, '#')
  const isAlike = (other: string) =>
    [1234.5, 1234567.5].every(
      (value) => format.format(value).match(figure)?.[0] === numberFormatOf(other).format(value),
    )
  return {
    marks: commonMarks.find(isAlike) ?? locale,
    money: { plain: around(0), loss: around(-1), gain: around(1) },
  }
}
