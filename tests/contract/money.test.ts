import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { toDecimal, toMinor } from '#contract/money.ts'

test.each([
  ['12.5', 'USD', 1250],
  [0.7 + 0.1, 'USD', 80],
  [1234567890.07, 'USD', 123456789007],
  [1234567890.999, 'USD', 123456789099],
  ['0.999', 'USD', 99],
  ['-0.05', 'USD', -5],
  ['1250.00', 'VND', 1250],
  ['1,250', 'USD', undefined],
  ['1e3', 'USD', undefined],
  ['', 'USD', undefined],
  [null, 'USD', undefined],
  ['90071992547409.92', 'USD', undefined],
])('%j in %s is %j minor units', (amount, currency, minor) => {
  expect(toMinor(amount, currency)).toBe(minor)
})

test('any amount survives the trip through a decimal, and through a JSON number up to 15 digits', () => {
  const property = fc.property(
    fc.maxSafeInteger(),
    fc.constantFrom('USD', 'JPY'),
    (minor, currency) => {
      expect(toMinor(toDecimal(minor, currency), currency)).toBe(minor)
      const short = minor % 1e15 || 0
      expect(toMinor(Number(toDecimal(short, currency)), currency)).toBe(short)
    },
  )
  return fc.assert(property, { seed: 1, numRuns: 500 })
})
