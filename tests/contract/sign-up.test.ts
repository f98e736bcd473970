import { expect, test } from 'vitest'
import { fits, isBirthday } from '#contract/sign-up.ts'

test.each([
  ['2012-06-15', '2030-06-15', 18, true],
  ['2012-06-16', '2030-06-15', 18, false],
  ['2012-06-15', '2030-06-15', 21, false],
  ['2010-02-28', '2028-02-29', 18, true],
  ['2010-03-01', '2028-02-29', 18, false],
  ['1900-01-01', '2030-06-15', 18, true],
  ['1899-12-31', '2030-06-15', 18, false],
  ['1990-02-30', '2030-06-15', 18, false],
  ['1990-13-01', '2030-06-15', 18, false],
  ['15/06/1990', '2030-06-15', 18, false],
])('born %s, on %s, with minimum age %i: %s', (born, today, age, isGood) => {
  expect(isBirthday(born, today, age)).toBe(isGood)
})

test.each([
  ['name', 'Nguyễn Văn An', true],
  ['name', 'Seán O’Brien-Ní', true],
  ['name', 'สมชาย ใจดี', true],
  ['name', 'R2D2', false],
  ['email', `${'a'.repeat(249)}@b.co`, true],
  ['email', `${'a'.repeat(250)}@b.co`, false],
  ['email', 'a@b', false],
  ['password', 'mật khẩu 1', true],
  ['password', '12345678', false],
  ['username', '1abc', false],
])('as a %s, %s passes: %s', (patternId, value, isGood) => {
  expect(fits(value, { minLength: 1, maxLength: 300, patternId })).toBe(isGood)
})
