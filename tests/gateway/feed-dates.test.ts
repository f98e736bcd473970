import { expect, test } from 'vitest'
import { decodeFeed } from '#gateway/feed.ts'
import { openSite } from '#tests/core/harness.ts'

const read = (dates, zone = 'Asia/Manila') =>
  decodeFeed({ promotion: [{ id: 1, title: 'Offer', ...dates }] }, zone).promotions[0]

test.each([
  ['2020-02-01 00:00:00', 'Asia/Manila', '2020-01-31T16:00:00Z'],
  ['2020/02/01 18:30', 'America/Sao_Paulo', '2020-02-01T21:30:00Z'],
  ['2026-03-29T02:30:00.000', 'Europe/London', '2026-03-29T01:30:00Z'],
  ['2026-07-31', 'Europe/London', '2026-07-31T22:59:59Z'],
  ['2020-02-01T00:00:00+07:00', 'Asia/Manila', '2020-01-31T17:00:00Z'],
  ['2020-02-01T00:00:00.000+0700', 'Asia/Manila', '2020-01-31T17:00:00Z'],
  ['2020-02-01 00:00:00 -03:00', 'Asia/Manila', '2020-02-01T03:00:00Z'],
  ['20200201183000', 'Asia/Manila', '2020-02-01T10:30:00Z'],
  [20261231, 'Asia/Manila', '2026-12-31T15:59:59Z'],
  [978_307_200_000, 'Asia/Manila', '2001-01-01T00:00:00Z'],
  [202002011830, 'Asia/Manila', '2020-02-01T10:30:00Z'],
  [2_020_020_118_000, 'Asia/Manila', '2034-01-04T20:41:58Z'],
  [1580515200, 'Asia/Manila', '2020-02-01T00:00:00Z'],
])('an end of %j in %s is %s', (endDate, zone, expected) => {
  expect(read({ endDate }, zone).ends).toBe(Date.parse(expected))
})

test('only an offer with no end is called long term', async () => {
  await openSite()
  const { periodOf } = await import('#features/promotions/promotion-cards.tsx')
  const shown = (dates) => periodOf(read(dates))
  for (const endDate of ['31/12/2026', '01.02.2026', 31122026, 'soon', {}, '0000-00-00 00:00:00']) {
    expect(shown({ endDate }), String(endDate)).toBeUndefined()
    expect(shown({ endDate, noExpiry: 1 })).toBe('Long term')
  }
  expect(shown({ noExpiry: 0, endDate: null })).toBeUndefined()
  expect(shown({})).toBe('Long term')
})
