import type { PaymentKind } from './brand.ts'

interface CashierRules {
  identityBeforeDeposit: boolean
  /** Offer a deposit limit before the first deposit. */
  limitsPrompt: false | string
  barredPayments: PaymentKind[]
  cancelWithdrawals: boolean
}

/** What a brand's or a merchant's market asks of the cashier. With no market, it asks nothing. */
export function cashierRules(holder: {
  name: string
  rules?: Partial<CashierRules>
}): CashierRules {
  return {
    identityBeforeDeposit: false,
    limitsPrompt: false,
    barredPayments: [],
    cancelWithdrawals: true,
    ...holder.rules,
  }
}
