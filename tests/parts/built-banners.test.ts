import { expect, test } from 'vitest'
import { withBanners } from '#parts/content/built-banners.ts'

test('a gateway’s banner is marked to be hidden from the moment after its end', () => {
  const banners = [{ id: 'dated', starts: 1, ends: 1_800_000_000_000 }, { id: 'lasting' }]
  const marked = withBanners({ 'banners:m_home': banners }, {})['banners:m_home']
  expect(marked.map(({ marks }) => marks)).toEqual([{ 'data-until': '1800000000001' }, undefined])
})

test('a section’s own group is known to be empty only if the gateway answered', () => {
  const content = { pages: { tet: { sections: [{ type: 'banners', group: 'm_tet' }] } } }
  expect(withBanners({ 'banners:m_home': [] }, content)['banners:m_tet']).toEqual([])
  expect(withBanners({}, content)).toEqual({})
})
