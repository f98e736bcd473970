import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { internationalPhone, parsePhone } from '#contract/phone.ts'

/** Dialing code, the start of a mobile range, and how many digits follow it. */
const ranges = [
  ['63', '917', 7],
  ['84', '91', 7],
  ['66', '81', 7],
  ['353', '85', 7],
  ['880', '171', 7],
  ['91', '91', 8],
  ['95', '9250', 6],
  ['98', '912', 7],
  ['62', '812', 8],
]
const scripts = [
  'latn',
  'arab',
  'arabext',
  'deva',
  'beng',
  'thai',
  'mymr',
  'khmr',
  'laoo',
  'fullwide',
  'mathmono',
]
const inScript = (text, numberingSystem) =>
  text.replace(/\d/g, (digit) => Number(digit).toLocaleString('en', { numberingSystem }))

const phones = fc
  .constantFrom(...ranges)
  .chain(([dialingCode, start, length]) =>
    fc
      .array(fc.nat(9), { minLength: length, maxLength: length })
      .map((rest) => ({ dialingCode, number: start + rest.join('') })),
  )
const prefixes = fc.constantFrom('', '0', '+C', '00C', 'C', '+C (0)', '(+C)', '＋C')
const marks = fc.constantFrom('', '', ' ', '-', '.', '\u00a0', '–', '\u200e')

test('every way of writing a number gives one payload', () => {
  const gaps = fc.array(marks, { minLength: 12, maxLength: 12 })
  const property = fc.property(
    phones,
    prefixes,
    gaps,
    fc.constantFrom(...scripts),
    (phone, prefix, gaps, script) => {
      const spaced = [...phone.number].map((digit, place) => gaps[place] + digit).join('')
      const typed = inScript(` ${prefix.replace('C', phone.dialingCode)}${spaced} `, script)
      expect(parsePhone(typed, phone.dialingCode), typed).toEqual(phone)
    },
  )
  return fc.assert(property, { seed: 7, numRuns: 600 })
})

test('a number’s own prefix wins over the chosen code', () => {
  expect(parsePhone('+356 7912 3456', '353')).toEqual({ dialingCode: '356', number: '79123456' })
})

test.each([
  ['', '63'],
  ['12', '63'],
  ['000000000', '84'],
  ['0917 123 456x', '63'],
  ['9171234567890123456', '63'],
  ['9171234567', '999'],
])('%j with +%s is no number', (typed, code) => {
  expect(parsePhone(typed, code)).toBeUndefined()
})

test('any text is refused, or is a number that reads the same once saved', async () => {
  const keys = fc.constantFrom(...'00011223456789', ...'+ -().x#٣९')
  const typed = fc.oneof(
    fc.string({ unit: keys, minLength: 6, maxLength: 16, size: 'max' }),
    fc.string({ unit: 'binary' }),
  )
  const codes = fc.constantFrom('1', '7', '39', '54', '55', '62', '63', '84', '91', '880', '', 'x')
  let accepted = 0
  const property = fc.property(typed, codes, (text, code) => {
    const phone = parsePhone(text, code)
    if (!phone) return
    accepted++
    expect(internationalPhone(phone)).toMatch(/^\+[1-9]\d{4,19}$/)
    expect(parsePhone(internationalPhone(phone), code)).toEqual(phone)
  })
  await fc.assert(property, { seed: 7, numRuns: 2000 })
  expect(accepted).toBeGreaterThan(40)
})
