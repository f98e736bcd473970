import { expect, test } from 'vitest'
import { pathNow } from '#studio/form/held.ts'
import { viewOf } from '#studio/layers.ts'

const [a, b, c] = ['A', 'B', 'C'].map((alt) => ({ alt }))

test.each([
  ['stays', [a, b, c], 1],
  ['has moved', [b, a, c], 0],
  ['has lost a neighbour', [b, c], 0],
  ['has been typed in', [a, { alt: 'Better' }, c], 1],
  ['is gone', [a, c], undefined],
  ['has both moved and changed', [{ alt: 'Better' }, a, c], undefined],
])('a late file finds its item, or none, when that %s', (_, banners, place) => {
  const found = pathNow(viewOf({ banners: [a, b, c] }), viewOf({ banners }), [
    'banners',
    1,
    'image',
  ])
  expect(found).toEqual(place === undefined ? undefined : ['banners', place, 'image'])
})

test('a late file does not bring back a page that was removed', () => {
  const before = viewOf({ pages: { about: 'a.md' } })
  expect(pathNow(before, before, ['pages', 'about', 'file'])).toEqual(['pages', 'about', 'file'])
  expect(pathNow(before, viewOf({}), ['pages', 'about', 'file'])).toBeUndefined()
})
