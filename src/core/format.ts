import { locales } from '#contract/locales.ts'
import { minorDigits, numberFormatOf } from '#contract/money.ts'
import { brand, page } from './page.ts'

/** Keeps a name, number or date in its own order amid right-to-left words, as `<bdi>` does. */
export function isolate(text: string): string {
  return locales[page().site.language].dir === 'rtl' ? `\u2068${text}\u2069` : text
}

// Making a formatter costs far more than using one, and lists format hundreds of values.
const numberFormats = new Map<string, Intl.NumberFormat>()
const clocks = new Map<string, Intl.DateTimeFormat>()

/** The locale whose decimal and group marks this page uses. */
export const numberLocale = (): string => page().site.numbers.marks

function numberFormat(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = numberLocale() + JSON.stringify(options)
  const format = numberFormats.get(key) ?? numberFormatOf(numberLocale(), options)
  numberFormats.set(key, format)
  return format
}

export function formatNumber(value: number): string {
  return numberFormat({}).format(value)
}

/** Minor units in the brand's currency. `signed` also marks gains. */
export function formatMoney(minor: number, signed = false): string {
  const digits = minorDigits(brand().currency)
  const { plain, loss, gain } = page().site.numbers.money
  const format = numberFormat({ minimumFractionDigits: digits, maximumFractionDigits: digits })
  const pattern = minor < 0 ? loss : signed && minor ? gain : plain
  const text = pattern.replace('#', format.format(Math.abs(minor) / 10 ** digits))
  // In Arabic the sign of "US$" would otherwise part from its letters.
  return isolate(text.replace(/[A-Z]+\p{Sc}/u, isolate))
}

function clockParts(time: number): Record<string, string> {
  const { timeZone } = brand()
  // A fixed locale, because Thai and Persian would give the year in their own calendars.
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat('en-GB', { timeZone, dateStyle: 'short', timeStyle: 'short' })
  clocks.set(timeZone, clock)
  return Object.fromEntries(clock.formatToParts(time).map(({ type, value }) => [type, value]))
}

/** YYYY/MM/DD or YYYY-MM-DD, in the brand's time zone. */
export function formatDate(time: number, separator: '/' | '-' = '/'): string {
  const { year, month, day } = clockParts(time)
  return [year, month, day].join(separator)
}

/** YYYY/MM/DD HH:MM, in the brand's time zone. */
export function formatDateTime(time: number): string {
  const { hour, minute } = clockParts(time)
  return isolate(`${formatDate(time)} ${hour}:${minute}`)
}

/** HH:MM:SS. */
export function clockText(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60]
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':')
}
