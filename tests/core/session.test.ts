import { expect, test } from 'vitest'
import { openSite } from './harness.ts'

const sessionOf = (userName, token = `${userName}-1`, type = 0) => ({
  token,
  merchantCode: 'breeze01',
  userName,
  type,
  firstTimeLogin: false,
})

async function open() {
  const site = await openSite()
  return { ...site, ...(await import('#core/session.ts')) }
}

test.each([
  ['is live', true, undefined, 'ana', true],
  ['has expired', true, { expired: true }, 'ana', true],
  ['was logged out', true, {}, 'ana', true],
  ['was not remembered', false, { expired: true }, 'ana', false],
  ['is another player’s', true, undefined, 'bo', false],
  ['was another player’s', true, { expired: true }, 'bo', false],
])(
  'a login with no "Remember me" box, when the last one %s',
  async (_, remember, end, name, kept) => {
    const { beginSession, endSession, localStorage } = await open()
    beginSession(sessionOf('ana'), { remember })
    if (end) endSession(end)
    beginSession(sessionOf(name, 'new'))
    expect(JSON.parse(localStorage.getItem('MC_SESSION_INFO'))?.token).toBe(
      kept ? 'new' : undefined,
    )
  },
)

test.each([
  ['a guest’s', undefined, true],
  ['a trial player’s', sessionOf('trial1', 't', 4), true],
  ['the same player’s', sessionOf('ana', 'old'), true],
  ['another member’s', sessionOf('bo'), false],
])('%s tab and a login elsewhere', async (_, own, joins) => {
  const { $session, beginSession, joinSession } = await open()
  if (own) beginSession(own)
  expect(joinSession({ ...sessionOf('ana'), logouts: 0 })).toBe(joins)
  expect($session.get().token).toBe(joins ? 'ana-1' : own.token)
})

test('a tab joins neither the session that it saw expire, nor one from before a logout', async () => {
  const { beginSession, countLogout, endSession, joinSession, sharedSession } = await open()
  beginSession(sessionOf('ana'))
  const shared = sharedSession()
  endSession({ expired: true })
  expect(joinSession(shared)).toBe(false)
  countLogout()
  expect(joinSession({ ...shared, token: 'other' })).toBe(false)
  expect(joinSession({ ...shared, token: 'other', logouts: 1 })).toBe(true)
})

test('a tab shares neither free play, nor a session that has missed a logout', async () => {
  const { beginSession, countLogout, sharedSession } = await open()
  beginSession(sessionOf('trial1', 't', 4))
  expect(sharedSession()).toBeUndefined()
  beginSession(sessionOf('ana'))
  expect(sharedSession().token).toBe('ana-1')
  countLogout()
  expect(sharedSession()).toBeUndefined()
})

test('a deposit that proves to be done is not left in its form after an expiry', async () => {
  const site = await openSite({ as: 'member1', route: 'deposit' })
  const { $session, beginSession, endSession } = await import('#core/session.ts')
  const { $outcome, askOutcome } = await import('#parts/money/operation.ts')
  const { depositForm, depositOptions } = await import('#features/cashier/deposit-store.ts')
  const amount = () => depositForm.$state.get().values.amount
  await depositOptions().ensure()
  const failure = { kind: 'error', when: 'after', path: '/wps/cashier/deposit', times: 1 }
  site.state.faults.set('*', { failures: [failure] })
  depositForm.set('amount', '50')
  await depositForm.submit()
  const session = $session.get()
  endSession({ expired: true })
  expect(amount()).toBe('')
  beginSession(session)
  expect(amount()).toBe('50')
  await askOutcome()
  expect([$outcome.get().status, amount()]).toEqual(['done', ''])
})
