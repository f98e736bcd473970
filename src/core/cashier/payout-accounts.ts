import { asciiDigits } from '#contract/digits.ts'
import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { addPayoutAccount, removePayoutAccount } from '#core/gateway/withdrawals.ts'
import { t } from '#core/i18n.ts'
import { closeOverlay, confirm } from '#core/overlays.ts'
import { samePlayer } from '#core/same-player.ts'
import { toastFailure } from '#core/toasts.ts'
import { withdrawalOptions, withdrawForm } from './withdraw.ts'

export const ACCOUNT_SHEET = 'payout-account'

/** The one chosen, or else the first that the gateway takes. */
export function payoutKind(chosen: string) {
  const kinds = withdrawalOptions().$state.get().data?.kinds ?? []
  return kinds.find((kind) => kind === chosen) ?? kinds[0] ?? 'bank'
}

export const accountForm = createForm({
  fields: {
    kind: { optional: true },
    institution: {},
    holder: {},
    number: {
      clean: (typed) =>
        asciiDigits(typed)
          .replace(/[\s.+-]/g, '')
          .toUpperCase(),
      rules: [(number) => (/^[A-Z\d]{6,34}$/.test(number) ? undefined : t('cashier.badNumber'))],
    },
  },
  async send(values) {
    const isSamePlayer = samePlayer()
    const { id } = await addPayoutAccount(gateway(), { ...values, kind: payoutKind(values.kind) })
    await withdrawalOptions().reload()
    if (!isSamePlayer()) return
    withdrawForm.set('account', id)
    await closeOverlay(ACCOUNT_SHEET)
  },
})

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
