import { expect, test } from 'vitest'
import { openSite } from '#tests/core/harness.ts'

test('the site keeps its market’s rules even where the gateway does not', async () => {
  const site = await openSite({ as: 'member1' })
  site.brand.rules = {
    ...site.brand.rules,
    barredPayments: ['credit'],
    limitsPrompt: 'deposit',
    cancelWithdrawals: false,
  }
  const { depositOptions, needsLimitsPrompt, answerLimitsPrompt } = await import(
    '#features/cashier/deposit-store.ts'
  )
  const { mayCancel } = await import('#features/cashier/withdraw-store.ts')
  await depositOptions().ensure()
  const kinds = depositOptions()
    .$state.get()
    .data.methods.map(({ kind }) => kind)
  expect(kinds).toEqual(['ewallet', 'bank', 'qr', 'debit', 'crypto'])
  expect(mayCancel({ status: 'pending' })).toBe(false)
  expect([needsLimitsPrompt(true), needsLimitsPrompt(false)]).toEqual([true, false])
  answerLimitsPrompt()
  expect(needsLimitsPrompt(true)).toBe(false)
})

test('a period is counted in the brand’s days, and a senseless one is the last week', async () => {
  await openSite({ brand: 'volt' })
  const { periodIn } = await import('#features/records/period.ts')
  const now = Date.parse('2030-08-30T16:00Z')
  expect(periodIn({ period: 'today' }, now)).toMatchObject({ from: '2030-08-31', to: '2030-08-31' })
  expect(periodIn({ period: 'quarter' }, now).from).toBe('2030-05-31')
  expect(periodIn({ from: '2030-02-30', to: '2030-03-05', period: 'x' }, now).from).toBe(
    '2030-08-25',
  )
  expect(periodIn({ from: '2030-03-05', to: '2029-01-01' }, now)).toEqual({
    from: '2029-01-01',
    to: '2030-03-05',
  })
})
