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
  ['1.000', 'en', 'USD', 'ambiguous'],
  ['12,50', 'en', 'USD', 'ambiguous'],
  ['1,00,000', 'en', 'USD', 'ambiguous'],
  ['0,500', 'en', 'USD', 'ambiguous'],
  ['1.250,50', 'en', 'USD', 'ambiguous'],
  ['1,000', 'vi', 'VND', 'ambiguous'],
  ['1.5', 'vi', 'USD', 'ambiguous'],
  ['100.00', 'en', 'VND', 'decimals'],
  ['1.2345', 'en', 'USD', 'decimals'],
  ...['', '.', '-5', '1e3', '5k', '€5', '5²', '1_000', '9'.repeat(20)].map((text) => [
    text,
    'en',
    'USD',
    'invalid',
  ]),
])('%j in %s and %s is %s', (text, language, currency, expected) => {
  expect(parseAmount(text, language, currency)).toBe(expected)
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

test('an amount written another language’s way is refused or read right, never misread', () => {
  const property = fc.property(language, language, minor, (writer, reader, amount) => {
    const written = new Intl.NumberFormat(writer, { numberingSystem: 'latn' }).format(
      toDecimal(amount, 'USD'),
    )
    expect([amount, 'ambiguous']).toContain(parseAmount(written, reader, 'USD'))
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
    if (typeof amount === 'string') return
    accepted++
    expect(Number.isSafeInteger(amount) && amount >= 0).toBe(true)
    expect(text).not.toMatch(/[-e]/)
    expect(significant(String(amount))).toBe(significant(text.replace(/\p{Nd}/gu, asciiDigits)))
  })
  await fc.assert(property, runs)
  expect(accepted).toBeGreaterThan(20)
})
