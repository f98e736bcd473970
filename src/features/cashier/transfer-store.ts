import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { toast, toastDurations } from '#core/toasts.ts'
import { transfer } from '#gateway/wallets.ts'
import { allFiller, amountRule, sureAmount } from '#parts/money/amount.ts'
import { awaitOutcome, operate } from '#parts/money/operation.ts'
import { requireNoBreak } from '#parts/player/break-guard.ts'
import { recheckWith } from './wallet-changes.ts'
import { wallets } from './wallets.ts'

/** What the wallet that the money would leave holds. */
export function transferable({ direction, provider }: Record<'direction' | 'provider', string>) {
  const { data } = wallets().$state.get()
  if (direction === 'toProvider') return data?.main
  return data?.providers.find(({ code }) => code === provider)?.balance
}

export const transferForm = createForm<'direction' | 'provider' | 'amount'>({
  fields: {
    direction: { initial: 'toProvider' },
    provider: {},
    amount: { rules: [amountRule((values) => ({ available: transferable(values) }))] },
  },
  blame: { 'wallet.insufficient': 'amount' },
  async send(values): Promise<'undecided' | undefined> {
    const amount = sureAmount(values.amount)
    const direction = values.direction === 'toMain' ? 'toMain' : 'toProvider'
    if (direction === 'toProvider') await requireNoBreak()
    const done = await operate(
      `${t('cashier.transfer')} · ${formatMoney(amount)}`,
      (key) => transfer(gateway(), { provider: values.provider, direction, amount }, key),
      { kind: 'transfer' },
    )
    if (!done) return awaitOutcome(transferForm)
    toast(t('cashier.moved'), { tone: 'success', duration: toastDurations.short })
  },
})

export const transferAll = allFiller(transferForm)

export const watchTransferForm = () => recheckWith(transferForm, wallets())
