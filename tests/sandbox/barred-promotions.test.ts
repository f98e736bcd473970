import { expect, test } from 'vitest'
import { getFeed } from '#gateway/feed.ts'
import { claimPromotion, listOffers } from '#gateway/promotions.ts'
import { key, openDesk } from './cashier/desk.ts'

test.each([
  ['SPORTS', '106'],
  ['FISH', '105'],
  ['LIVE', '103'],
  ['RNG', '102'],
])('where %s is barred, its promotion is neither shown nor paid', async (category, id) => {
  const { player } = await openDesk({ barredCategories: [category] })
  const { promotions, popups } = await getFeed(player)
  const shown = [...promotions, ...popups, ...(await listOffers(player))]
  expect(promotions).toHaveLength(7)
  expect(shown.filter((each) => each.id.startsWith(id))).toEqual([])
  const claim = claimPromotion(player, `R${id}`, key())
  await expect(claim).rejects.toMatchObject({ code: 'promotion.closed' })
})
