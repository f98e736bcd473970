import { expect, test } from 'vitest'
import { cleanIdNumber, cleanName, fromPersian, patterns } from '#contract/sign-up.ts'

test.each([
  ...['O‘ktam', 'Oʻktam', 'G`ayrat', 'D´Ávila', '’Aisyah', 'Cruz, Jr.', 'Siti A/P Rajan'],
  ...[
    'Ali @ Abu',
    'Tan (Chen) Mei',
    '山田　花子',
    'ジョン・スミス',
    'ジャン＝ポール',
    '买买提·艾力',
  ],
  ...['علی\u200cرضا', 'น.ส. สมหญิง', 'Anne–Marie'],
])('the name %s passes as typed', (name) => {
  expect([cleanName(name), patterns.name.test(name)]).toEqual([name, true])
})

test.each(['007', 'Ana 2', '...', '<b>Ana', 'Ana 🙂', 'ana_b', '=Ana'])('%s is no name', (name) => {
  expect(patterns.name.test(cleanName(name))).toBe(false)
})

test('a name loses only what a paste adds', () => {
  expect(cleanName('\u202a Vie\u0302t\u00a0 \tAnh\u202c\n')).toBe('Viêt Anh')
})

const dashed = { acceptedPattern: '^\\d{6}-\\d\\d-\\d{4}$' }

test.each([
  ['123.456.789-09', { patternId: 'alphanumeric' }, '12345678909'],
  ['12/ABC(N)123456', { patternId: 'alphanumeric' }, '12ABCN123456'],
  ['၁၂/ဥကမ(နိုင်)၁၂၃၄၅၆', { patternId: 'identity' }, '12ဥကမနိုင်123456'],
  ['๑ ๒๓๔๕ ๖๗๘๙๐ ๑๒ ๑', { maxLength: 13 }, '1234567890121'],
  ['900101-14-5678', { acceptedPattern: '^\\d{12}$' }, '900101145678'],
  ['\u200e۹۰۰۱۰۱-14-5678', dashed, '900101-14-5678'],
  ['12/ABC(N)123456', {}, '12/ABC(N)123456'],
])('the number %s, under the rule %j, is sent as %s', (typed, rule, sent) => {
  expect(cleanIdNumber(typed, { minLength: 5, maxLength: 30, ...rule })).toBe(sent)
})

test('a Persian date is the day that Intl takes it for', () => {
  const digits = { year: 'numeric', month: '2-digit', day: '2-digit', timeZone: 'UTC' }
  const persian = new Intl.DateTimeFormat('en-u-ca-persian', digits)
  const days = Array.from({ length: 6700 }, (_, week) => new Date(Date.UTC(1900, 0, 1 + week * 7)))
  const wrong = days.filter((day) => {
    const [month, date, year] = persian.format(day).match(/\d+/g)
    return fromPersian(`${year}-${month}-${date}`) !== day.toJSON().slice(0, 10)
  })
  expect(wrong.slice(0, 3)).toEqual([])
})
