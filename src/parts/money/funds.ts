import { formatMoney } from '#core/format.ts'
import { $balanceHidden, STARS } from '#core/preferences.ts'

/**
 * The one way to write money that is in the player's wallets, or that has entered or left them: any
 * such figure can be the balance, or give it away. Views get it from `useFunds`.
 */
export function formatFunds(minor: number, signed = false): string {
  return $balanceHidden.get() ? STARS : formatMoney(minor, signed)
}

/** For a stored label such as "Withdraw · ₱500.00", whose amount is already written out. */
export function concealLabel(label: string): string {
  return $balanceHidden.get() ? label.replace(/ · .*\p{Nd}.*/u, ` · ${STARS}`) : label
}
