import { expect, test } from 'vitest'
import { compactDigits } from '#contract/digits.ts'

test.each([
  ['direction marks', '\u202a\u200e917\u061c 123\u2066 4567\u202c'],
  ['zero-width characters', '\ufeff917\u200b123\u2060456\u200d7'],
  ['fillers and selectors', '917\u3164123\ufe0f45\u034f6\u28007'],
  ['soft and unbreakable hyphens', '917\u00ad123\u20114567'],
  ['a minus and a bullet', '917\u2212123\u20434567'],
  ['a Japanese keyboard’s marks', '９１７ー１２３・４５ｰ６７'],
  ['a line end', '917 123 4567\r\n\0'],
])('a number is read through %s', (_, typed) => {
  expect(compactDigits(typed)).toBe('9171234567')
})

test('a plus and letters stay, for the field’s rule to judge', () => {
  expect(compactDigits('\u200e＋63 917x')).toBe('+63917x')
})
