import { toDecimal } from '#contract/money.ts'
import { payCommission } from '#sandbox/agency/commission.ts'
import { confirmPaymentPassword, paymentPasswordHash } from '#sandbox/club/payment-password.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { rulesOf } from '#sandbox/merchant.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { balanceOf, post } from '#sandbox/state/ledger.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import type { State } from '#sandbox/state/state.ts'
import { assertWithin, exactAmount } from './amounts.ts'
import { once } from './idempotency.ts'
import { worthShowing } from './payments.ts'
import { accountsOf } from './payout-accounts.ts'
import { accountTypesOf } from './payout-types.ts'
import { refund, withdrawalsBy } from './payouts.ts'

function boundsOf(state: State, member: number, currency: string) {
  const available = balanceOf(state, member)
  const unit = playUnit(currency)
  // A balance below the minimum can still be taken out whole.
  return { available, min: Math.min(5 * unit, available || Infinity), max: 5000 * unit }
}

export const withdrawalHandlers: Handlers = {
  withdrawalOptions({ state, realMember, merchant, currency }) {
    const { id } = realMember()
    payCommission(state, realMember())
    const { available, min, max } = boundsOf(state, id, currency)
    const accountTypes = accountTypesOf(state.merchant(merchant))
    return {
      available: toDecimal(available, currency),
      min: toDecimal(min, currency),
      max: toDecimal(max, currency),
      needsPassword: !!paymentPasswordHash(state, id),
      kinds: [...new Set(accountTypes.map(({ kind }) => kind))],
      accountTypes,
      accounts: accountsOf(state, id),
    }
  },

  withdrawals: ({ state, realMember, currency }) =>
    withdrawalsBy(state, 'member', realMember().id)
      .filter(worthShowing)
      .map(({ id, account, amount, status, at }) => ({
        id,
        amount: toDecimal(amount, currency),
        status,
        createdAt: at,
        account: JSON.parse(account),
      })),

  async withdraw(call) {
    const { state, currency } = call
    const { paymentPassword, ...body } = call.body
    const member = call.realMember().id
    const denial = await confirmPaymentPassword(state, call.member(), paymentPassword).catch(
      (error: unknown) => error,
    )
    return once({ ...call, body }, () => {
      // Thrown in here, so that a copy of a call that went through is never told no.
      if (denial) throw denial
      const account = accountsOf(state, member).find(({ id }) => String(id) === body.account)
      if (!account) throw new Refusal('cashier.method', `There is no account "${body.account}".`)
      const amount = exactAmount(body.amount, currency)
      const { min, max } = boundsOf(state, member, currency)
      assertWithin(amount, min, max, currency)
      const { id } = state.db.run(
        'INSERT INTO withdrawals (member, account, amount, at) VALUES (?, ?, ?, ?)',
        ...[member, JSON.stringify(account), amount, state.now()],
      )
      post(state, { member, amount: -amount, kind: 'withdrawal', reference: `withdrawal:${id}` })
      return undefined
    })
  },

  cancelWithdrawal(call) {
    const { state, body, merchant } = call
    const member = call.realMember().id
    return once(call, () => {
      const found = withdrawalsBy(state, 'member', member).find(({ id }) => String(id) === body.id)
      if (found?.status !== 'pending' || !rulesOf(state.merchant(merchant)).cancelWithdrawals) {
        throw new Refusal('cashier.final', 'This withdrawal cannot be cancelled.', { status: 409 })
      }
      refund(state, found, 'cancelled')
      return undefined
    })
  },
}
