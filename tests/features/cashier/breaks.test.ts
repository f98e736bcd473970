import { expect, test } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

test('no money is sent towards play while a break is unknown', async () => {
  const { calls, setFaults } = await openSite({ as: 'member1' })
  const { depositForm } = await import('#features/cashier/deposit-store.ts')
  const { transferForm } = await import('#features/cashier/transfer-store.ts')
  const { $breakStatus } = await import('#parts/player/safer-status.ts')
  await setFaults({ failures: [{ kind: 'error', path: '/wps/safer/status' }] })
  $breakStatus.set('failed')
  transferForm.set('provider', 'JL')
  for (const form of [depositForm, transferForm]) {
    form.set('amount', '50')
    expect(await form.submit()).toBe(false)
  }
  expect(calls).toEqual(['saferStatus', 'saferStatus'])
})

test('what waited for one player’s status is not sent for the next', async () => {
  const { calls, signIn, brand } = await openSite({ as: 'member1' })
  const { transferForm } = await import('#features/cashier/transfer-store.ts')
  const { saferStatus } = await import('#parts/player/safer-status.ts')
  const { beginSession } = await import('#core/session.ts')
  const next = await signIn('agent1', { merchantCode: brand.merchantCode })
  transferForm.set('provider', 'JL')
  transferForm.set('amount', '50')
  calls.length = 0
  saferStatus().reload()
  const sent = transferForm.submit()
  beginSession(next.session)
  expect([await sent, calls]).toEqual([false, ['saferStatus']])
})
