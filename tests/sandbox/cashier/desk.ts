import { randomUUID } from 'node:crypto'
import { openDeposit } from '#gateway/deposits.ts'
import { getBalance } from '#gateway/session.ts'
import { addPayoutAccount } from '#gateway/withdrawals.ts'
import { plainMerchant } from '#sandbox/merchant.ts'
import { openHarness } from '#tests/sandbox/harness.ts'

export const key = () => randomUUID()
export const bank = {
  kind: 'bank',
  institution: 'First Bank',
  holder: 'A Player',
  number: '0012345678',
}
export const opening = 100_000

/** A member with $1,000 and a payout account, at a merchant with these market rules. */
export async function openDesk(rules = {}) {
  const harness = openHarness({
    merchants: { acme: { ...plainMerchant('acme'), rules } },
  })
  const player = await harness.signIn()
  return {
    ...harness,
    player,
    account: (await addPayoutAccount(player, bank)).id,
    balance: () => getBalance(player),
    deposit: (amount, terms = {}, id = key()) =>
      openDeposit(player, { method: 'bank', amount, returnUrl: '/m/voucherCenter/', ...terms }, id),
    pay: ({ payUrl }, ending = 'paid') =>
      harness.request(payUrl, { method: 'POST', body: `ending=${ending}` }),
  }
}
