import { expect, test, vi } from 'vitest'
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

test.each([
  ['es', 'MX', 'MXN', '$1,234,567.50', '-$1,234.00', '1,234,567'],
  ['es', 'AR', 'ARS', '$ 1.234.567,50', '-$ 1.234,00', '1.234.567'],
  ['es', 'ES', 'EUR', '1.234.567,50 €', '-1234,00 €', '1.234.567'],
  ['en', 'IN', 'INR', '₹12,34,567.50', '-₹1,234.00', '12,34,567'],
  ['pt', 'PT', 'EUR', '1 234 567,50 €', '-1234,00 €', '1 234 567'],
])('%s in %s, with %s', async (language, region, currency, ...texts) => {
  await openSite({ language, region, settings: { currency } })
  const { formatMoney, formatNumber } = await import('#core/format.ts')
  const shown = [formatMoney(123456750), formatMoney(-123400), formatNumber(1234567)]
  expect(shown.map((text) => text.replaceAll('\u00a0', ' '))).toEqual(texts)
})

test('only a gain is signed, and only when asked', async () => {
  await openSite({ settings: { currency: 'EUR' } })
  const { formatMoney } = await import('#core/format.ts')
  expect([5, 0, -5].map((minor) => formatMoney(minor, true))).toEqual(['+€0.05', '€0.00', '-€0.05'])
})

test.each([
  ['id', 'IDR', '100000', 'Rp\u00a0100.000'],
  ['en', 'PHP', '100000.5', '₱100,000.50'],
  ['lo', 'LAK', '100000', '₭100.000'],
  ['uz', 'USD', '100000.5', '100\u00a0000,50\u00a0$'],
])('%s and %s read alike in a browser with other data', async (language, currency, sent, text) => {
  await openSite({ language, settings: { currency } })
  // As Chrome lacks Lao and Uzbek, and as Safari has given rupiah two decimals.
  class NumberFormat extends Intl.NumberFormat {
    constructor(tag, options) {
      super(['lo', 'uz'].includes(tag) ? 'en' : tag, options)
    }
    resolvedOptions = () => ({ ...super.resolvedOptions(), maximumFractionDigits: 2 })
  }
  vi.stubGlobal('Intl', Object.create(Intl, { NumberFormat: { value: NumberFormat } }))
  const { formatMoney } = await import('#core/format.ts')
  const { toMinor } = await import('#contract/money.ts')
  const { parseAmount } = await import('#parts/money/parse-amount.ts')
  const minor = toMinor(sent, currency)
  expect(formatMoney(minor)).toBe(text)
  expect(parseAmount(formatMoney(minor), language, currency)).toBe(minor)
})

test('a value in a message stays text', async () => {
  await openSite()
  const { t } = await import('#core/i18n.ts')
  const name = "O'Neil <b> $t(common.back) {{name}}"
  expect(t('shell.description', { name })).toContain(name)
})
