import { asciiDigits } from '#contract/digits.ts'
import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { confirm } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { toast, toastDurations, toastFailure } from '#core/toasts.ts'
import type { Payment } from '#gateway/payment.ts'
import {
  cancelWithdrawal,
  getWithdrawalOptions,
  getWithdrawals,
  removePayoutAccount,
  withdraw,
} from '#gateway/withdrawals.ts'
import { allFiller, amountRule, sureAmount } from '#parts/money/amount.ts'
import { formatFunds } from '#parts/money/funds.ts'
import { awaitOutcome, followsMoney, operate, operateNow } from '#parts/money/operation.ts'
import { watchPayments } from './pending.ts'

export const ACCOUNT_SHEET = 'payout-account'

const fresh = { session: 'required', freshFor: 2000 } as const

export const withdrawalOptions = followsMoney(
  resource(() => getWithdrawalOptions(gateway()), fresh),
)

export const withdrawals = followsMoney(resource(() => getWithdrawals(gateway()), fresh))

export const watchWithdrawals = () => watchPayments(withdrawals())

const options = () => withdrawalOptions().$state.get().data

/** The one chosen, or the only one if none was. Money never goes to another in its place. */
export function payoutAccount(id: string) {
  const accounts = options()?.accounts ?? []
  return !id && accounts.length === 1 ? accounts[0] : accounts.find((account) => account.id === id)
}

export const withdrawForm = createForm<'account' | 'amount' | 'paymentPassword'>({
  fields: {
    account: {
      optional: () => options()?.accounts.length === 1,
      rules: [(id) => (payoutAccount(id) ? undefined : t('form.required'))],
    },
    amount: { rules: [amountRule(options)] },
    paymentPassword: { secret: true, clean: asciiDigits, when: () => !!options()?.needsPassword },
  },
  blame: {
    'cashier.bounds': 'amount',
    'wallet.insufficient': 'amount',
    'payment.password.wrong': 'paymentPassword',
  },
  async send(values): Promise<'undecided' | undefined> {
    const amount = sureAmount(values.amount)
    const account = payoutAccount(values.account)?.id ?? values.account
    const paymentPassword = values.paymentPassword || undefined
    const done = await operate(
      `${t('cashier.withdraw')} · ${formatMoney(amount)}`,
      (key) => withdraw(gateway(), { account, amount, paymentPassword }, key),
      { kind: 'withdrawal' },
    )
    if (!done) return awaitOutcome(withdrawForm)
    toast(t('cashier.outcome.done'), { tone: 'success', duration: toastDurations.short })
  },
})

export const withdrawAll = allFiller(withdrawForm)

export async function askToRemove({ id, name }: { id: string; name: string }): Promise<void> {
  const title = t('cashier.removeAccount', { name })
  if (!(await confirm({ title, action: t('cashier.remove'), danger: true }))) return
  try {
    await removePayoutAccount(gateway(), id)
    withdrawForm.set('account', '')
  } catch (error) {
    toastFailure(error)
  }
  await withdrawalOptions().reload()
}

export function mayCancel({ status }: Payment): boolean {
  return status === 'pending' && brand().rules.cancelWithdrawals
}

export async function askToCancel({ id, amount }: Payment): Promise<void> {
  const title = t('cashier.cancelTitle', { amount: formatFunds(amount) })
  const action = t('cashier.cancelWithdrawal')
  if (!(await confirm({ title, action }))) return
  const label = `${action} · ${formatMoney(amount)}`
  await operateNow(label, (key) => cancelWithdrawal(gateway(), id, key), t('cashier.cancelled'), {
    kind: 'cancel',
  })
}
