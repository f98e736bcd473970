import type { PaymentKind } from '#contract/brand.ts'
import { toDecimal } from '#contract/money.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { returnAddress } from '#sandbox/http/site-address.ts'
import { rulesOf } from '#sandbox/merchant.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { isExcluded } from '#sandbox/safer/guards.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import { newToken } from '#sandbox/state/secrets.ts'
import type { State } from '#sandbox/state/state.ts'
import { assertWithin, exactAmount } from './amounts.ts'
import { once } from './idempotency.ts'
import { admitDeposit, type Payment, paymentsBy, payRoot, worthShowing } from './payments.ts'

/** In play units. */
const bounds: [kind: PaymentKind, min: number, max: number][] = [
  ['ewallet', 1, 500],
  ['bank', 5, 5000],
  ['qr', 1, 500],
  ['debit', 5, 1000],
  ['credit', 5, 1000],
  ['crypto', 10, 5000],
]
const quickAmounts = [5, 10, 20, 50, 100, 200]

function methodsOf(state: State, merchant: string) {
  const { barredPayments } = rulesOf(state.merchant(merchant))
  const unit = playUnit(state.merchant(merchant).currency)
  return bounds
    .filter(([kind]) => !barredPayments.includes(kind))
    .map(([kind, min, max]) => ({ kind, min: min * unit, max: max * unit, unit }))
}

type Shown = Pick<Payment, 'id' | 'kind' | 'amount' | 'status' | 'ticket' | 'at'>

function onWire({ id, kind, amount, status, ticket, at }: Shown, currency: string) {
  const payUrl = status === 'pending' ? `${payRoot}/${ticket}` : undefined
  return { id, kind, amount: toDecimal(amount, currency), status, createdAt: at, payUrl }
}

export const depositHandlers: Handlers = {
  depositOptions: ({ state, realMember, merchant, currency }) => ({
    first: !paymentsBy(state, 'member', realMember().id).some(({ status }) => status === 'paid'),
    methods: methodsOf(state, merchant).map(({ kind, min, max, unit }) => ({
      id: kind,
      kind,
      min: toDecimal(min, currency),
      max: toDecimal(max, currency),
      amounts: quickAmounts.map((units) => toDecimal(units * unit, currency)),
    })),
  }),

  deposits({ state, realMember, currency }) {
    // One opened before a break would be refused, so the player is not invited to pay it.
    const closed = isExcluded(state, realMember()) && { payUrl: undefined }
    return paymentsBy(state, 'member', realMember().id)
      .filter(worthShowing)
      .map((payment) => ({ ...onWire(payment, currency), ...closed }))
  },

  openDeposit(call) {
    const { state, body, merchant, currency, language } = call
    const member = call.realMember()
    return once(call, () => {
      const method = methodsOf(state, merchant).find(({ kind }) => kind === body.method)
      if (!method) throw new Refusal('cashier.method', `"${body.method}" is not offered.`)
      const amount = exactAmount(body.amount, currency)
      assertWithin(amount, method.min, method.max, currency)
      admitDeposit(state, member, amount)
      const [ticket, at] = [newToken(), state.now()]
      const { id } = state.db.run(
        "INSERT INTO deposits VALUES (NULL, ?, ?, ?, 'pending', ?, ?, ?, ?)",
        ...[
          member.id,
          method.kind,
          amount,
          ticket,
          language,
          returnAddress('body.returnUrl', body.returnUrl).pathname,
          at,
        ],
      )
      return onWire({ id, kind: method.kind, amount, status: 'pending', ticket, at }, currency)
    })
  },
}
