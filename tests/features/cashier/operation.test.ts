import { expect, test } from 'vitest'
import { memoryStorage } from '#tests/core/browser.ts'
import { openSite } from '#tests/core/harness.ts'

async function visit(options = {}) {
  const site = await openSite({ as: 'member1', ...options })
  const { transferForm, wallets } = await import('#features/cashier/wallets.ts')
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
  const lose = (kind, when) =>
    site.setFaults({ failures: [{ kind, when, times: 1, path: '/wps/wallets/transfer' }] })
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

test('a refusal is certain, so nothing is left to ask', async () => {
  const { transferForm, move, askOutcome, calls } = await visit()
  transferForm.set('direction', 'toMain')
  expect(await move()).toBe(false)
  expect(transferForm.$state.get().failure).toBe('The balance is too low.')
  await askOutcome()
  expect(calls).toEqual(['transfer'])
})

test('a withdrawal never goes to the old account because the new one could not be listed', async () => {
  const { setFaults, calls } = await openSite({ as: 'member1' })
  const { accountForm } = await import('#features/cashier/payout-accounts.ts')
  const { withdrawForm } = await import('#features/cashier/withdraw-store.ts')
  function addAccount(number) {
    const values = { institution: 'First Bank', holder: 'A Player', number }
    for (const [name, value] of Object.entries(values)) accountForm.set(name, value)
    return accountForm.submit()
  }
  await addAccount('11111111')
  await setFaults({ failures: [{ kind: 'error', path: '/wps/cashier/withdrawals/options' }] })
  expect(await addAccount('22222222')).toBe(true)
  withdrawForm.set('amount', '100')
  expect(await withdrawForm.submit()).toBe(false)
  expect(calls).not.toContain('withdraw')
})
