import { expect, test } from 'vitest'
import { memoryStorage } from './browser.ts'
import { openSite } from './harness.ts'

const refuse = () => {
  throw new DOMException('No room', 'QuotaExceededError')
}

test.each([
  ['null', null],
  ['full', { ...memoryStorage(), setItem: refuse }],
  ['blocked', { getItem: refuse, setItem: refuse, removeItem: refuse }],
])('with %s storage a session lasts for the visit', async (_, storage) => {
  await openSite({ as: 'member1', localStorage: storage, sessionStorage: storage })
  const { $session, restoreSession } = await import('#core/session.ts')
  restoreSession()
  expect($session.get().userName).toBe('member1')
})

test.each(['{', '[]', '"text"', '{"token":7}', 'null'])(
  'the stored session %s is a guest',
  async (junk) => {
    await openSite({ sessionStorage: memoryStorage(new Map([['MC_SESSION_INFO', junk]])) })
    const { $session } = await import('#core/session.ts')
    expect($session.get()).toBeUndefined()
  },
)

test('an expiry leaves a newer remembered session alone, and a logout does not', async () => {
  const { localStorage } = await openSite({ as: 'member1' })
  const { $session, endSession } = await import('#core/session.ts')
  const newer = JSON.stringify({ ...$session.get(), token: 'newer' })
  localStorage.setItem('MC_SESSION_INFO', newer)
  endSession({ expired: true })
  expect([$session.get(), localStorage.getItem('MC_SESSION_INFO')]).toEqual([undefined, newer])
  endSession()
  expect(localStorage.getItem('MC_SESSION_INFO')).toBeNull()
})
