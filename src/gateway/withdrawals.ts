import type { JsonOf, Schema } from '#contract/gateway.ts'
import { toDecimal } from '#contract/money.ts'
import { branchTypes, numberTypes, payoutKinds } from '#contract/payout-types.ts'
import type { Gateway } from './client.ts'
import {
  amount,
  fields,
  flag,
  list,
  oneOf,
  optionalList,
  required,
  text,
  type Wire,
} from './decode.ts'
import { keyed } from './operations.ts'
import { payment } from './payment.ts'

const kind = (wire: unknown) => required(oneOf(wire, payoutKinds))

function account(wire: Wire<Schema<'PayoutAccount'> | undefined>) {
  const value = fields(wire)
  const ending = required(text(value.ending)).slice(-4)
  const masked = text(value.masked)
  // Isolated, or a right-to-left page would move the dots at its ends.
  const number = masked ? `\u2066${masked}\u2069` : `••${ending}`
  return {
    id: required(text(value.id)),
    // An account of a kind that the site cannot add can still be paid to.
    kind: oneOf(value.kind, payoutKinds),
    name: `${required(text(value.institution))} ${number}`,
    ending,
    holder: text(value.holder),
  }
}

export type PayoutAccount = ReturnType<typeof account>

export async function getWithdrawalOptions(gateway: Gateway) {
  const money = (wire: unknown) => required(amount(wire, gateway.currency))
  const value = fields(
    await gateway.call('withdrawalOptions', 'GET /wps/cashier/withdrawals/options', {}),
  )
  return {
    available: money(value.available),
    min: money(value.min),
    max: money(value.max),
    needsPassword: flag(value.needsPassword),
    kinds: optionalList(value.kinds, kind),
    accountTypes: optionalList(value.accountTypes, (item) => {
      const type = fields(item)
      return {
        kind: kind(type.kind),
        numberType: oneOf(type.numberType, numberTypes),
        branchType: oneOf(type.branchType, branchTypes),
        institution: text(type.institution),
        dialingCode: text(type.dialingCode)?.replace('+', ''),
      }
    }),
    accounts: list(value.accounts, account),
  }
}

export async function addPayoutAccount(gateway: Gateway, body: JsonOf<'addPayoutAccount'>) {
  return account(await gateway.call('addPayoutAccount', 'POST /wps/cashier/accounts', { body }))
}

export async function removePayoutAccount(gateway: Gateway, id: string): Promise<void> {
  await gateway.call('removePayoutAccount', 'DELETE /wps/cashier/accounts', { query: { id } })
}

export async function getWithdrawals(gateway: Gateway) {
  return list(await gateway.call('withdrawals', 'GET /wps/cashier/withdrawals', {}), (item) => {
    const value = fields(item)
    const to = value.account ? account(value.account).name : undefined
    return { ...payment(value, gateway), to }
  })
}

export async function withdraw(
  gateway: Gateway,
  terms: { account: string; amount: number; paymentPassword?: string },
  key: string,
): Promise<void> {
  const body = { ...terms, amount: toDecimal(terms.amount, gateway.currency) }
  await gateway.call('withdraw', 'POST /wps/cashier/withdrawals', { body, ...keyed(key) })
}

export async function cancelWithdrawal(gateway: Gateway, id: string, key: string): Promise<void> {
  const input = { body: { id }, ...keyed(key) }
  await gateway.call('cancelWithdrawal', 'POST /wps/cashier/withdrawals/cancel', input)
}
