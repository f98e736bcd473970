import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { asciiDigits } from '#contract/digits.ts'
import { locales } from '#contract/locales.ts'
import { minorDigits, toDecimal } from '#contract/money.ts'
import { parseAmount, spellAmount } from '#parts/money/parse-amount.ts'

const runs = { seed: 5, numRuns: 600 }
const language = fc.constantFrom(...Object.keys(locales))
const currency = fc.constantFrom('USD', 'VND', 'PHP', 'INR', 'BRL', 'JPY')
const script = fc.constantFrom(
  ...'latn arab arabext beng deva mymr thai khmr laoo tamldec fullwide'.split(' '),
)
const minor = fc.oneof(fc.integer({ min: 0, max: 2_000_000 }), fc.maxSafeNat())

test.each([
  ['1,000', 'en', 'USD', 100_000],
  ['19.99', 'en', 'USD', 1999],
  ['.5', 'en', 'USD', 50],
  [' ₱1 250.5 ', 'fil', 'PHP', 125_050],
  ['R$ 1.250,50', 'pt-BR', 'BRL', 125_050],
  ['100.000 ₫', 'vi', 'VND', 100_000],
  ['१,००,०००', 'hi', 'INR', 10_000_000],
  ['١٬٢٥٠٫٥', 'ar', 'USD', 125_050],
  ['１，２５０．５', 'zh-CN', 'USD', 125_050],
  ['25,50', 'en', 'USD', 2550],
  ['25.50', 'pt-BR', 'BRL', 2550],
  ['R$ 25,50', 'en', 'BRL', 2550],
  ['r$25,5', 'pt-BR', 'BRL', 2550],
  ['$25 mxn', 'es', 'MXN', 2500],
  ['25,', 'en', 'USD', 2500],
  ['0,500', 'en', 'USD', 50],
  ['1,00,000', 'en', 'USD', 10_000_000],
  ['Rs. 12,34,567.50', 'en', 'INR', 123_456_750],
  ['Rs.500/-', 'hi', 'INR', 50_000],
  ['1.250,50', 'en', 'USD', 125_050],
  ['1,250.50', 'pt-BR', 'BRL', 125_050],
  ['1.000.000', 'en', 'USD', 100_000_000],
  ["1'250.50", 'en', 'CHF', 125_050],
  ['P1,500', 'fil', 'PHP', 150_000],
  ['Rp. 50.000', 'en', 'IDR', 50_000],
  ['Rp50.000,-', 'id', 'IDR', 50_000],
  ['50.000,00', 'id', 'IDR', 50_000],
  ['50,000.00', 'id', 'IDR', 50_000],
  ['100.000đ', 'en', 'VND', 100_000],
  ['100,000 VNĐ', 'vi', 'VND', 100_000],
  ['\u200f۲۵،۵۰', 'fa', 'USD', 2550],
  ['K 5,000', 'my', 'MMK', 5000],
  ['0.250', 'en', 'KWD', 25],
  ['1.000', 'en', 'USD', [100_000, 100]],
  ['25,500', 'pt-BR', 'BRL', [2_550_000, 2550]],
  ['1.234', 'en', 'USD', [123_400, 123]],
  ['1000,000', 'en', 'USD', [100_000_000, 100_000]],
  ['1000.000', 'vi', 'VND', [1_000_000, 1000]],
  ['1,000.000', 'vi', 'VND', [1_000_000, 1000]],
  ['1.250', 'en', 'KWD', [125_000, 125]],
  ['1,250', 'en', 'KWD', [125_000, 125]],
  ['100.00', 'en', 'VND', 'decimals'],
  ['50.000,50', 'id', 'IDR', 'decimals'],
  ['0.500', 'vi', 'VND', 'decimals'],
  ['1.2345', 'en', 'USD', 'decimals'],
  ['1,0000', 'en', 'USD', 'decimals'],
  ['5K', 'my', 'MMK', 'invalid'],
  ['100.000đ', 'vi', 'USD', 'invalid'],
  ...['1,000,00', '1.2.3', '25 50', '1,,000'].map((text) => [text, 'en', 'USD', 'invalid']),
  ...['', '.', '-5', '1e3', '5k', '€5', '5²', '1_000', '9'.repeat(20)].map((text) => [
    text,
    'en',
    'USD',
    'invalid',
  ]),
])('%j in %s and %s is %j', (text, language, currency, expected) => {
  expect(parseAmount(text, language, currency)).toEqual(expected)
})

test('an amount as any language writes it, in any digits, is read exactly', () => {
  const property = fc.property(
    language,
    currency,
    script,
    minor,
    fc.boolean(),
    (tag, code, numberingSystem, amount, useGrouping) => {
      const options = { numberingSystem, useGrouping, minimumFractionDigits: minorDigits(code) }
      const own = new Intl.NumberFormat(tag, { ...options, numberingSystem: 'latn' }).format(
        toDecimal(amount, code),
      )
      const digits = new Intl.NumberFormat('en', { numberingSystem })
      expect(parseAmount(own.replace(/\d/g, digits.format), tag, code)).toBe(amount)
      expect(parseAmount(spellAmount(amount, tag, code), tag, code)).toBe(amount)
    },
  )
  return fc.assert(property, runs)
})

test('a price written any language’s way, with its sign, is read or asked about', async () => {
  let asked = 0
  const round = fc.integer({ min: 1, max: 9999 }).map((hundreds) => hundreds * 100)
  const property = fc.property(
    language,
    language,
    currency,
    fc.oneof(minor, round),
    fc.constantFrom('auto', 'stripIfInteger'),
    (writer, reader, code, amount, trailingZeroDisplay) => {
      const places = minorDigits(code)
      const format = new Intl.NumberFormat(writer, {
        style: 'currency',
        currency: code,
        numberingSystem: 'latn',
        minimumFractionDigits: places,
        maximumFractionDigits: places,
        trailingZeroDisplay,
      })
      const sign = format.formatToParts(1).find(({ type }) => type === 'currency').value
      const written = format.format(toDecimal(amount, code))
      const parsed = parseAmount(written, reader, code, sign)
      if (!Array.isArray(parsed)) return void expect(parsed, written).toBe(amount)
      asked++
      expect(parsed[0]).toBe(amount)
      expect([places, written]).toEqual([2, expect.stringMatching(/^\D*\d{1,3}[.,]\d{3}\D*$/)])
    },
  )
  await fc.assert(property, runs)
  expect(asked).toBeGreaterThan(5)
})

test('cents are read after either mark, on any page', () => {
  const cents = fc.integer({ min: 0, max: 1e9 })
  const property = fc.property(language, cents, fc.constantFrom('.', ','), (tag, amount, mark) => {
    expect(parseAmount(toDecimal(amount, 'BRL').replace('.', mark), tag, 'BRL')).toBe(amount)
  })
  return fc.assert(property, runs)
})

test('dinars with three decimals are always asked about, and each answer is then certain', () => {
  const fils = fc.integer({ min: 100, max: 99_999 })
  const property = fc.property(language, fils, fc.constantFrom('.', ','), (tag, amount, mark) => {
    const readings = parseAmount(`${toDecimal(amount, 'KWD').replace('.', mark)}0`, tag, 'KWD')
    expect(readings).toEqual([amount * 1000, amount])
    for (const reading of readings) {
      expect(parseAmount(spellAmount(reading, tag, 'KWD'), tag, 'KWD')).toBe(reading)
    }
  })
  return fc.assert(property, runs)
})

test('any text is refused, or is an amount of exactly the digits typed', async () => {
  const keys = fc.constantFrom(...'0001234599', ...".,.,' -$₱e٫")
  const typed = fc.oneof(fc.string({ unit: keys, maxLength: 20 }), fc.string({ unit: 'binary' }))
  const significant = (text) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '')
  let accepted = 0
  const property = fc.property(typed, language, currency, (text, tag, code) => {
    const amount = parseAmount(text, tag, code)
    if (typeof amount !== 'number') return
    accepted++
    expect(Number.isSafeInteger(amount) && amount >= 0).toBe(true)
    expect(text).not.toMatch(/e|(?<![.,])-|-\s*\S/)
    expect(significant(String(amount))).toBe(significant(text.replace(/\p{Nd}/gu, asciiDigits)))
  })
  await fc.assert(property, runs)
  expect(accepted).toBeGreaterThan(20)
})
