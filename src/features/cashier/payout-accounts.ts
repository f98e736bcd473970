import {
  hasCardNumber,
  hasStrayCharacter,
  payoutNumber,
  payoutNumberLength,
} from '#contract/payout-number.ts'
import { gateway } from '#core/connection.ts'
import { createForm } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { closeOverlay } from '#core/overlays.ts'
import { samePlayer } from '#core/session.ts'
import { addPayoutAccount } from '#gateway/withdrawals.ts'
import { ACCOUNT_SHEET, withdrawalOptions, withdrawForm } from './withdraw-store.ts'

const LONGEST_NAME = 80

/** The one chosen, or else the first that the gateway takes. */
export function payoutKind(chosen: string) {
  const kinds = withdrawalOptions().$state.get().data?.kinds ?? []
  return kinds.find((kind) => kind === chosen) ?? kinds[0] ?? 'bank'
}

function nameFault(name: string): string | undefined {
  if (hasCardNumber(name)) return t('cashier.notCard')
  return [...name].length > LONGEST_NAME ? t('member.tooLong', { most: LONGEST_NAME }) : undefined
}

function numberFault(typed: string): string | undefined {
  const number = payoutNumber(typed)
  const { min, max } = payoutNumberLength
  if (!number) return t('form.required')
  if (hasCardNumber(typed)) return t('cashier.cardNumber')
  if (hasStrayCharacter(number)) return t('cashier.badNumber')
  const fits = number.length >= min && number.length <= max
  return fits ? undefined : t('form.rule.any', { length: `${min}–${max}` })
}

export const accountForm = createForm({
  fields: {
    kind: { optional: true },
    institution: { rules: [nameFault] },
    holder: { rules: [nameFault] },
    // A secret, so that a card number typed in error is gone once the sheet closes.
    number: { secret: true, rules: [numberFault] },
  },
  async send(values) {
    const isSamePlayer = samePlayer()
    const account = {
      ...values,
      kind: payoutKind(values.kind),
      number: payoutNumber(values.number),
    }
    const { id } = await addPayoutAccount(gateway(), account)
    await withdrawalOptions().reload()
    if (!isSamePlayer()) return
    withdrawForm.set('account', id)
    await closeOverlay(ACCOUNT_SHEET)
  },
})
