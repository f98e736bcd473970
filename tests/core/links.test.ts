import { expect, test } from 'vitest'
import { openSite } from './harness.ts'

test.each([
  ['/m/slot-games', '/m/en/slot-games/'],
  ['/m/vi/help?i=2#top', '/m/en/help/?i=2#top'],
  ['/m/', '/m/en/'],
  [' https://example.com/a ', 'https://example.com/a'],
  ['mailto:a@example.com', 'mailto:a@example.com'],
  ['tel:+35312345', 'tel:+35312345'],
  ['javascript:alert(1)', undefined],
  ['http://example.com', undefined],
  ['//example.com/m/', undefined],
  ['/m/../wps/session', undefined],
  ['/m/\\example.com', '/m/en/example.com/'],
  ['', undefined],
])('the link %j leads to %j', async (given, expected) => {
  await openSite({ brand: 'lotus' })
  const { safeLink } = await import('#core/links.ts')
  expect(safeLink(given)).toBe(expected)
})

test('a category without a route is a filter on the slots list', async () => {
  await openSite()
  const { categoryHref } = await import('#core/links.ts')
  expect(['JL', 'FEATURE', 'PG'].map(categoryHref)).toEqual([
    '/m/jili-games/',
    '/m/slot-games/?gameClassify=FeatureBuy',
    '/m/slot-games/?vassalage=PG',
  ])
})
