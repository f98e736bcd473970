import { post } from './ledger.ts'
import { addMember, freeUsername, isTrial, type Member, trialType } from './members.ts'
import { playUnit } from './play-money.ts'
import type { State } from './state.ts'

/** With a mark that no brand's code can hold, or `acme-trial` would be served as `acme`. */
const suffix = '~trial'

/** The code that this player's token works with. */
export function merchantCodeOf(member: Member): string {
  return isTrial(member) ? member.merchant + suffix : member.merchant
}

/** A trial merchant has its parent's lobby, content and switches. */
export function parentMerchant(code: string): string {
  return code.endsWith(suffix) ? code.slice(0, -suffix.length) : code
}

/** Returns the id of a new trial player with something to play with. */
export function addTrialPlayer(state: State, merchant: string): number {
  const amount = 200 * playUnit(state.merchant(merchant).currency)
  return state.db.transaction(() => {
    const username = freeUsername(state, merchant, 'trial')
    const member = addMember(state, { merchant, username, type: trialType })
    post(state, { member, amount, kind: 'opening', reference: 'opening' })
    return member
  })
}
