import { expect, onTestFinished, test, vi } from 'vitest'
import { memoryStorage } from '#tests/core/browser.ts'
import { openSite } from '#tests/core/harness.ts'

async function visit(options = {}) {
  const site = await openSite({ as: 'member1', ...options })
  const { transferForm } = await import('#features/cashier/transfer-store.ts')
  const { wallets } = await import('#features/cashier/wallets.ts')
  const operation = await import('#parts/money/operation.ts')
  async function move() {
    transferForm.set('provider', 'JL')
    transferForm.set('amount', '12.50')
    return transferForm.submit()
  }
  async function held() {
    await wallets().reload()
    return wallets().$state.get().data.providers[0].balance
  }
  const lose = (kind, when, { failures = [], ...others } = {}) =>
    site.setFaults({
      failures: [{ kind, when, times: 1, path: '/wps/wallets/transfer' }, ...failures],
      ...others,
    })
  return { ...site, ...operation, transferForm, move, held, lose }
}

test.each([
  ...['error', 'drop', 'html', 'truncated', 'busy'].map((kind) => [kind, 'after', 'done', 1250]),
  ['error', 'before', 'void', 0],
])(
  'an answer lost to "%s" %s the call is settled as %s by asking',
  async (kind, when, status, moved) => {
    const { lose, move, held, $outcome, askOutcome, calls } = await visit()
    await lose(kind, when)
    await move()
    expect($outcome.get()).toMatchObject({ status: 'unknown', label: 'Transfer · €12.50' })
    await askOutcome()
    expect($outcome.get().status).toBe(status)
    expect(calls).toEqual(['transfer', 'settleOperation'])
    expect(await held()).toBe(moved)
  },
)

test('an unknown outcome outlasts the visit, stays its player’s, and holds back the next call', async () => {
  const localStorage = memoryStorage()
  const first = await visit({ localStorage })
  const { harness } = first
  await first.lose('drop', 'after')
  await first.move()
  ;(await import('#core/session.ts')).endSession()

  const other = await visit({ localStorage, harness, as: 'agent1' })
  await other.askOutcome()
  expect(other.$outcome.get()).toBeUndefined()

  const again = await visit({ localStorage, harness })
  expect(await again.move()).toBe(false)
  expect(again.transferForm.$state.get().failure).toBe('We are still checking your last request.')
  await expect.poll(() => again.$outcome.get().status).toBe('done')
  expect(await again.held()).toBe(1250)
  await again.move()
  expect(await again.held()).toBe(2500)
})

function useClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
}

const count = (calls, id) => calls.filter((each) => each === id).length

/** Counts the questions at the network, where one for an absent call shows too. */
function settleRequests() {
  const spy = vi.spyOn(globalThis, 'fetch')
  return () => spy.mock.calls.filter(([url]) => String(url).includes('/settle')).length
}

test.each([
  ['declared', { lacks: ['operations'] }, 0],
  ['undeclared', {}, 1],
])('with no settle call, %s, the player checks and goes on', async (_, options, questions) => {
  const tab = await visit(options)
  const asked = settleRequests()
  useClock()
  await tab.lose('drop', 'after', { absent: ['settleOperation'] })
  await tab.move()
  await vi.advanceTimersByTimeAsync(3000)
  await expect.poll(() => tab.$outcome.get().status).toBe('unknowable')
  expect(tab.$outcome.get()).toMatchObject({ label: 'Transfer · €12.50', at: expect.any(Number) })
  await vi.advanceTimersByTimeAsync(600_000)
  expect(await tab.move()).toBe(false)
  expect(tab.transferForm.$state.get().failure).toMatch(/^Check your last request/)
  expect(asked()).toBe(questions)

  tab.confirmChecked()
  expect([tab.$outcome.get(), tab.transferForm.$state.get().values.amount]).toEqual([undefined, ''])
  expect(await tab.held()).toBe(1250)
  expect(await tab.move()).toBe(true)
  expect(await tab.held()).toBe(2500)
})

test('a 401 is checked after the next login, once for all tabs', async () => {
  const options = { localStorage: memoryStorage(), lacks: ['operations'] }
  const first = await visit(options)
  await first.lose('unauthorised', 'before')
  await first.move()
  expect(first.$outcome.get()).toBeUndefined()

  const one = await visit({ ...options, harness: first.harness })
  await one.askOutcome()
  const two = await visit({ ...options, harness: first.harness })
  expect(await two.move()).toBe(false)
  expect([one, two].map((tab) => tab.$outcome.get().status)).toEqual(['unknowable', 'unknowable'])
  two.confirmChecked()
  one.catchUpWithOtherTabs()
  expect(one.$outcome.get()).toBeUndefined()
  expect(await one.move()).toBe(true)
})

test.each(['error', 'html', 'unauthorised', 'drop'])(
  'a settle call that always fails with "%s" holds the player back for 90 seconds',
  async (kind) => {
    const tab = await visit()
    useClock()
    await tab.lose('drop', 'after', { failures: [{ kind, path: '/wps/operations' }] })
    await tab.move()
    vi.setSystemTime(Date.now() + 80_000)
    await tab.askOutcome()
    tab.confirmChecked()
    expect(tab.$outcome.get()).toMatchObject({ status: 'unknown', isOverdue: false })
    vi.setSystemTime(Date.now() + 11_000)
    await tab.askOutcome()
    // A question that is out when the player goes on does not bring the notice back.
    const late = tab.askOutcome()
    tab.confirmChecked()
    await late
    expect([tab.$outcome.get(), count(tab.calls, 'transfer')]).toEqual([undefined, 1])
    expect(await tab.move()).toBe(true)
  },
)

test('a gateway that never stops working on a call is waited for ten minutes', async () => {
  const tab = await visit()
  useClock()
  await tab.lose('drop', 'after')
  await tab.move()
  vi.stubGlobal('fetch', async () => new Response('', { status: 502 }))
  vi.setSystemTime(Date.now() + 100_000)
  await tab.askOutcome()
  vi.stubGlobal('fetch', async () => Response.json({ success: true, value: { status: 'running' } }))
  for (const isOverdue of [false, true]) {
    vi.setSystemTime(Date.now() + 310_000)
    await tab.askOutcome()
    expect(tab.$outcome.get()).toMatchObject({ status: 'unknown', isOverdue })
  }
})

test('a note from 0.1.0, which has no time, can be checked after one failed question', async () => {
  const tab = await visit()
  const slot = `unsettled:${tab.brand.merchantCode}:member1`
  tab.localStorage.setItem(slot, JSON.stringify({ key: 'a'.repeat(32), label: 'Transfer $5.00' }))
  await tab.setFaults({ failures: [{ kind: 'error', path: '/wps/operations' }] })
  await tab.askOutcome()
  expect(tab.$outcome.get()).toMatchObject({ label: 'Transfer $5.00', isOverdue: true })
  tab.confirmChecked()
  expect(tab.localStorage.getItem(slot)).toBeNull()
})

test('a refusal is certain, so nothing is left to ask', async () => {
  const { transferForm, move, askOutcome, calls } = await visit()
  transferForm.set('direction', 'toMain')
  expect(await move()).toBe(false)
  expect(transferForm.$state.get().errors.amount).toBe('The balance is too low.')
  await askOutcome()
  expect(calls).toEqual(['transfer'])
})

test('a withdrawal never goes to the old account because the new one could not be listed', async () => {
  const { setFaults, state } = await openSite({ as: 'member1' })
  const { accountForm } = await import('#features/cashier/payout-accounts.ts')
  const { withdrawForm, withdrawalOptions } = await import('#features/cashier/withdraw-store.ts')
  await withdrawalOptions().ensure()
  function addAccount(number) {
    const values = { institution: 'First Bank', holder: 'A Player', number }
    for (const [name, value] of Object.entries(values)) accountForm.set(name, value)
    return accountForm.submit()
  }
  await addAccount('DE89370400440532013000')
  await setFaults({ failures: [{ kind: 'error', path: '/wps/cashier/withdrawals/options' }] })
  expect(await addAccount('GB29NWBK60161331926819')).toBe(true)
  withdrawForm.set('amount', '100')
  expect(await withdrawForm.submit()).toBe(true)
  expect(state.db.all("SELECT account ->> 'ending' AS ending FROM withdrawals")).toEqual([
    { ending: '6819' },
  ])
})

test.each([
  [200, 'system.error'],
  [408, 'timeout'],
])('status %i with %s says nothing of whether money moved', async (status, errorCode) => {
  const tab = await visit()
  useClock()
  vi.stubGlobal('fetch', async () => Response.json({ success: false, errorCode }, { status }))
  await tab.move()
  expect(tab.$outcome.get()).toMatchObject({ status: 'unknown' })
})
