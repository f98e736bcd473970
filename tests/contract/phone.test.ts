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
  [
    '52',
    '5512345678',
    ['55 1234 5678', '+52 1 55 1234 5678', '521 55 1234 5678', '1 55 1234 5678'],
  ],
  ['52', '3312345678', ['044 33 1234 5678', '045 33 1234 5678', '01 33 1234 5678']],
  [
    '54',
    '91123456789',
    ['11 2345-6789', '011 15 2345-6789', '+54 11 2345 6789', '54 11 2345 6789'],
  ],
  ['54', '91123456789', ['+54 9 11 2345 6789', '+54 9 011 15 2345 6789', '9 11 15 2345 6789']],
  ['54', '91115234567', ['11 1523 4567', '011 15 1523 4567']],
  ['54', '93512345678', ['351 234 5678', '0351 15 234 5678', '+54 9 0351 234 5678']],
  ['54', '92966423456', ['2966 42 3456', '02966 15 42 3456', '+54 9 2966 15 42 3456']],
  ['55', '11987654321', ['(11) 8765-4321', '(11) 98765-4321', '+55 11 8765 4321', '011 8765 4321']],
  ['55', '11987654321', ['0 21 11 8765 4321', '0 15 11 98765 4321', '55 11 8765 4321']],
  ['55', '55997654321', ['55 9765 4321', '55 99765 4321', '55 55 9765 4321']],
  ['55', '1137654321', ['11 3765 4321']],
])('+%s %s is the one form of %j', (dialingCode, number, forms) => {
  for (const typed of forms)
    expect(parsePhone(typed, dialingCode), typed).toEqual({ dialingCode, number })
})

test.each([
  ['15 2345 6789', '54'],
  ['0800 123 4567', '54'],
  ['98765 4321', '55'],
  ['8765 4321', '55'],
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
  const codes = fc.constantFrom(
    '1',
    '7',
    '39',
    '52',
    '54',
    '55',
    '62',
    '63',
    '84',
    '91',
    '880',
    '',
    'x',
  )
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
