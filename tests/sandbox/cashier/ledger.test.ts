import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { getDeposits } from '#gateway/deposits.ts'
import { settleOperation } from '#gateway/operations.ts'
import { getWallets, recallFunds, transfer } from '#gateway/wallets.ts'
import { cancelWithdrawal, getWithdrawals, withdraw } from '#gateway/withdrawals.ts'
import { key, openDesk, opening } from './desk.ts'

const intent = fc.record({
  kind: fc.constantFrom('deposit', 'withdraw', 'cancel', 'toProvider', 'toMain', 'recall'),
  amount: fc.integer({ min: 400, max: 90_000 }),
  copies: fc.integer({ min: 1, max: 3 }),
  asked: fc.boolean(),
})

test('the ledger balances under concurrent, repeated and questioned requests', async () => {
  const { player, account, deposit, pay, state } = await openDesk()
  const taken = new Map()
  const seen = new Set()
  let expected = opening

  async function send({ kind, amount }, id, target) {
    if (kind === 'deposit') return pay(await deposit(amount, {}, id))
    if (kind === 'withdraw') return withdraw(player, { account, amount }, id)
    if (kind === 'cancel') return cancelWithdrawal(player, target, id)
    if (kind === 'recall') return recallFunds(player, id)
    return transfer(player, { provider: 'JL', direction: kind, amount }, id)
  }

  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(intent, { minLength: 4, maxLength: 10 }),
    async (order, intents) => {
      const [target = '0'] = taken.keys()
      const turn = (call) =>
        order
          .schedule(Promise.resolve())
          .then(call)
          .then(
            (value) => (value === 'void' ? 'void' : 'done'),
            (error) => {
              expect(error.kind).toBe('refused')
              seen.add(error.code)
              return 'void'
            },
          )
      const running = intents.map((each) => {
        const id = key()
        const copies = Array.from({ length: each.copies }, () => turn(() => send(each, id, target)))
        return Promise.all([
          ...copies,
          ...(each.asked ? [turn(() => settleOperation(player, id))] : []),
        ])
      })
      const answers = await order.waitFor(Promise.all(running))

      for (const [index, { kind, amount }] of intents.entries()) {
        expect(new Set(answers[index]).size, 'every copy and question gets one answer').toBe(1)
        if (answers[index][0] === 'void') continue
        seen.add(kind)
        expected += { deposit: amount, withdraw: -amount, cancel: taken.get(target) }[kind] ?? 0
      }
      taken.clear()
      for (const { id, amount, status } of await getWithdrawals(player)) {
        if (status === 'pending') taken.set(id, amount)
      }

      const { main, providers } = await getWallets(player)
      expect(providers.reduce((sum, { balance }) => sum + balance, main)).toBe(expected)
      const astray =
        'SELECT 1 FROM (SELECT balance, sum(amount) OVER (PARTITION BY member ORDER BY id) AS sum FROM ledger) WHERE balance != sum'
      expect(state.db.all(astray)).toEqual([])
      expect((await getDeposits(player)).filter(({ status }) => status !== 'paid')).toEqual([])
    },
  )
  await fc.assert(property, { seed: 5, numRuns: 40, endOnFailure: true })
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'deposit',
      'withdraw',
      'cancel',
      'toMain',
      'operation.void',
      'wallet.insufficient',
    ]),
  )
}, 60_000)

test('a key is good for one call by one player, and a refusal spends it', async () => {
  const { player, account, deposit, pay, balance, signIn } = await openDesk()
  const [spent, used] = [key(), key()]
  const tooMuch = () => withdraw(player, { account, amount: 150_000 }, spent)
  await expect(tooMuch()).rejects.toMatchObject({ code: 'wallet.insufficient' })
  await pay(await deposit(60_000, {}, used))
  await expect(tooMuch()).rejects.toMatchObject({ code: 'wallet.insufficient' })
  await expect(deposit(600, {}, used)).rejects.toMatchObject({ code: 'operation.reused' })
  expect(await settleOperation(await signIn('agent1'), used)).toBe('void')
  expect(await settleOperation(player, used)).toBe('done')
  expect(await balance()).toBe(160_000)
})
