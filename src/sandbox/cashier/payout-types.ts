import { type AccountType, pixKeyTypes } from '#contract/payout-types.ts'
import { type Merchant, rulesOf } from '#sandbox/merchant.ts'

const bank: AccountType = { kind: 'bank' }
const ewallet: AccountType = { kind: 'ewallet' }
const digits: AccountType = { kind: 'bank', numberType: 'digits' }
const iban: AccountType = { kind: 'bank', numberType: 'iban' }

const byPhone = (dialingCode: string, ...names: string[]): AccountType[] =>
  names.map((institution) => ({ kind: 'ewallet', numberType: 'phone', institution, dialingCode }))

/** How people are usually paid where a currency is used. */
const usual: Record<string, AccountType[]> = {
  BDT: [digits, ...byPhone('880', 'bKash', 'Nagad')],
  BRL: [
    ...pixKeyTypes.map((numberType) => ({ kind: 'pix' as const, numberType })),
    { ...bank, branchType: 'number' },
  ],
  EUR: [iban, { kind: 'ewallet', numberType: 'email' }],
  IDR: [digits, ...byPhone('62', 'DANA', 'GoPay', 'OVO')],
  INR: [{ kind: 'upi' }, { ...bank, branchType: 'ifsc' }],
  MMK: [digits, ...byPhone('95', 'KBZPay', 'WavePay')],
  MYR: [digits, ...byPhone('60', 'Touch ’n Go')],
  PHP: [digits, ...byPhone('63', 'GCash', 'Maya')],
  PKR: [iban, ...byPhone('92', 'Easypaisa', 'JazzCash')],
  THB: [digits, ...byPhone('66', 'TrueMoney')],
  TRY: [iban, ewallet],
  VND: [bank, ...byPhone('84', 'MoMo', 'ZaloPay')],
}

/** Pix and UPI are transfers between banks, so a market that bars those bars them too. */
export function accountTypesOf(merchant: Merchant): AccountType[] {
  const { barredPayments } = rulesOf(merchant)
  return (usual[merchant.currency] ?? [bank, ewallet]).filter(
    ({ kind }) => !barredPayments.includes(kind === 'ewallet' ? kind : 'bank'),
  )
}
