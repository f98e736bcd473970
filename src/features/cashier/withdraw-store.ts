import { asciiDigits } from '#contract/digits.ts'
import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { confirm } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { samePlayer } from '#core/session.ts'
import { toast, toastDurations, toastFailure } from '#core/toasts.ts'
import type { Payment } from '#gateway/payment.ts'
import {
  cancelWithdrawal,
  getWithdrawalOptions,
  getWithdrawals,
  type PayoutAccount,
  removePayoutAccount,
  withdraw,
} from '#gateway/withdrawals.ts'
import { allFiller, amountRule, sureAmount } from '#parts/money/amount.ts'
import { formatFunds } from '#parts/money/funds.ts'
import { awaitOutcome, followsMoney, operate, operateNow } from '#parts/money/operation.ts'
import { watchPayments } from './pending.ts'
import { keepWithBalance, recheckWith } from './wallet-changes.ts'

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
    'cashier.method': 'account',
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

export const watchAvailable = () => keepWithBalance(withdrawalOptions(), (data) => data.available)

export const watchWithdrawForm = () => recheckWith(withdrawForm, withdrawalOptions())

export const withdrawAll = allFiller(withdrawForm)

/** Shows a change at once, so that it does not look undone if the list then fails to load. */
export async function changeAccounts(change: (accounts: PayoutAccount[]) => PayoutAccount[]) {
  const data = options()
  if (data) withdrawalOptions().set({ ...data, accounts: change(data.accounts) })
  await withdrawalOptions().reload()
}

export async function askToRemove({ id, name }: PayoutAccount): Promise<void> {
  const title = t('cashier.removeAccount', { name })
  if (!(await confirm({ title, action: t('cashier.remove'), danger: true }))) return
  const isSamePlayer = samePlayer()
  try {
    await removePayoutAccount(gateway(), id)
  } catch (error) {
    // Its answer may be what was lost, or an earlier try or another tab may have removed it.
    await withdrawalOptions().reload()
    if (payoutAccount(id)) return toastFailure(error)
  }
  if (!isSamePlayer()) return
  withdrawForm.set('account', '')
  await changeAccounts((accounts) => accounts.filter((account) => account.id !== id))
}

export function mayCancel({ status }: Payment): boolean {
  return status === 'pending' && brand().rules.cancelWithdrawals
}

export async function askToCancel({ id, amount }: Payment): Promise<void> {
  const title = t('cashier.cancelTitle', { amount: formatFunds(amount) })
  const action = t('cashier.cancelWithdrawal')
  if (!(await confirm({ title, action, dismiss: t('payout.keep') }))) return
  const label = `${action} · ${formatMoney(amount)}`
  await operateNow(label, (key) => cancelWithdrawal(gateway(), id, key), t('cashier.cancelled'), {
    kind: 'cancel',
  })
}
