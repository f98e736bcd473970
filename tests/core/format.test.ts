import { expect, test } from 'vitest'
import { openSite } from './harness.ts'

test.each(['th', 'fa', 'my', 'bn'])(
  '%s dates are Gregorian ASCII, in the brand’s zone',
  async (language) => {
    await openSite({ language, settings: { timeZone: 'Asia/Manila' } })
    const { formatDate, formatDateTime } = await import('#core/format.ts')
    const time = Date.UTC(2029, 11, 31, 16, 5)
    expect([formatDate(time, '-'), formatDateTime(time)]).toEqual([
      '2030-01-01',
      language === 'fa' ? '\u20682030/01/01 00:05\u2069' : '2030/01/01 00:05',
    ])
  },
)

test.each([
  ['en', 'PHP', 123456, '₱1,234.56'],
  ['vi', 'VND', 123456, '123.456\u00a0₫'],
  ['en', 'EUR', -5, '-€0.05'],
])('money in %s and %s', async (language, currency, minor, text) => {
  await openSite({ language, settings: { currency } })
  const { formatMoney } = await import('#core/format.ts')
  expect(formatMoney(minor)).toBe(text)
})

test('a value in a message stays text', async () => {
  await openSite()
  const { t } = await import('#core/i18n.ts')
  const name = "O'Neil <b> $t(common.back) {{name}}"
  expect(t('shell.description', { name })).toContain(name)
})
