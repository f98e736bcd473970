import type { PaymentKind } from './brand.ts'

/** What a brand's market asks of the site, after the brand has tightened it. */
export interface MarketRules {
  freePlay: boolean
  signUpOffers: boolean
  identityBeforeDeposit: boolean
  /** When a player is asked to set limits. */
  limitsPrompt: false | 'registration' | 'deposit'
  barredPayments: PaymentKind[]
  cancelWithdrawals: boolean
  /** The shortest self-exclusion on offer. */
  exclusionMonths: number
}

/** For a brand with no market. */
export const openRules: MarketRules = {
  freePlay: true,
  signUpOffers: true,
  identityBeforeDeposit: false,
  limitsPrompt: false,
  barredPayments: [],
  cancelWithdrawals: true,
  exclusionMonths: 1,
}
