import { expect, test, vi } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

async function offerOf(id) {
  const store = await import('#features/promotions/offers.ts')
  await store.offers().ensure()
  return {
    ...store,
    offer: store
      .offers()
      .$state.get()
      .data.find((offer) => offer.id === id),
  }
}

test('a double tap claims once, and a lost answer is settled by asking', async () => {
  const { calls, setFaults } = await openSite({ as: 'member1' })
  const { offer, takeStep } = await offerOf('102')
  const { $outcome, askOutcome } = await import('#parts/money/operation.ts')
  await setFaults({ failures: [{ kind: 'error', when: 'after', times: 1 }] })
  await Promise.all([takeStep(offer, 'Gift'), takeStep(offer, 'Gift')])
  expect($outcome.get().status).toBe('unknown')
  await askOutcome()
  expect($outcome.get().status).toBe('done')
  expect(calls.filter((id) => id === 'claimPromotion')).toHaveLength(1)
  expect((await offerOf('102')).offer.step).toBe('done')
})

test('an application without an id returns to the list', async () => {
  const { address } = await openSite({ route: 'applyReward', as: 'member1' })
  expect((await import('#features/promotions/application-store.ts')).enterApplication()).toBe(false)
  await vi.waitFor(() => expect(address()).toBe('/m/activity/'))
})

test('remarks hold 140 code points, and belong to one promotion', async () => {
  const site = await openSite({ route: 'applyReward', query: '?id=104', as: 'member1' })
  const { applicationForm: form, enterApplication } = await import(
    '#features/promotions/application-store.ts'
  )
  const { setQuery } = await import('#core/navigation.ts')
  await offerOf('104')
  enterApplication()
  form.set('remarks', 'For another')
  setQuery({ id: '107' })
  enterApplication()
  expect(await form.submit()).toBe(false)
  form.set('remarks', '🎁'.repeat(141))
  expect(form.$state.get().errors.remarks).toBe('Use at most 140 characters')
  form.set('remarks', '🎁'.repeat(140))
  expect(await form.submit()).toBe(true)
  expect(site.address()).toBe('/m/activity/')

  const { go } = await import('#core/navigation.ts')
  const { leaveIfApplied } = await import('#features/promotions/application-store.ts')
  const ends = []
  for (const id of ['104', '107']) {
    await go(`/m/applyReward/?id=${id}`)
    await leaveIfApplied()
    ends.push(site.address())
  }
  expect(ends).toEqual(['/m/applyReward/?id=104', '/m/activityDetail/?id=107'])
})

test('after a logout the next player gets their popups, and the one who left gets none', async () => {
  const { sessionStorage } = await openSite({ as: 'member1' })
  sessionStorage.setItem('popupsSeen', '["A"]')
  await (await import('#parts/player/log-out.ts')).logOut()
  expect(sessionStorage.getItem('popupsSeen')).toBe('["B"]')
})

async function notices(options) {
  const site = await openSite(options)
  const { unreadCount } = await import('#features/notices/unread.ts')
  unreadCount().$state.listen(() => {})
  await unreadCount().ensure()
  const { markRead } = await import('#features/notices/read.ts')
  const counted = () => unreadCount().ensure()
  const unread = () => unreadCount().$state.get().data
  return { ...site, markRead: (id) => markRead({ id }), counted, unread }
}

test('read marks show at once, go one at a time, and are undone if the call fails', async () => {
  const { calls, markRead, counted, unread, setFaults } = await notices({ as: 'member1' })
  const marks = Promise.all(['201', '202', '201'].map(markRead))
  expect(unread()).toBe(3)
  expect(calls).toEqual(['announcements', 'markAnnouncementRead'])
  await marks
  await counted()
  expect(unread()).toBe(3)
  expect(calls.slice(2)).toEqual(['markAnnouncementRead', 'announcements'])
  await setFaults({ failures: [{ kind: 'error' }] })
  await markRead('203')
  expect(unread()).toBe(3)
})

test('a trial player has no read marks and no badge', async () => {
  const { brand } = await openSite()
  const settings = { gateway: { ...brand.gateway, sessionTypes: { 0: 'trial' } } }
  const { calls, markRead, unread } = await notices({ as: 'member1', settings })
  await markRead('201')
  expect([calls, unread()]).toEqual([[], 0])
})

test('the cached feed serves only the player and language that it was for', async () => {
  async function visit(options) {
    const site = await openSite(options)
    const { feed, glance } = await import('#parts/content/feed.ts')
    const notices = feed({ part: 'notices', ...glance })
    const loading = notices.ensure()
    const atOnce = notices.$state.get().data
    await loading
    return { ...site, atOnce }
  }
  const { memoryStorage } = await import('#tests/core/browser.ts')
  const sessionStorage = memoryStorage()
  sessionStorage.setItem('ANNOUNT', '{"key":"[null,null,\\"en\\"]","value":7}')
  const { harness, atOnce } = await visit({ sessionStorage })
  const again = async (options) => (await visit({ harness, sessionStorage, ...options })).atOnce
  expect(atOnce).toBeUndefined()
  expect((await again()).notices).toHaveLength(5)
  expect(await again({ language: 'fil' })).toBeUndefined()
  expect(await again({ language: 'fil', as: 'member1' })).toBeUndefined()
})
