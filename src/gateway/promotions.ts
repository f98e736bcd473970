import type { Gateway, UploadOptions } from './client.ts'
import { amount, fields, flag, list, oneOf, required, text, yesOrNo } from './decode.ts'
import { GatewayError } from './error.ts'
import { keyed } from './operations.ts'

const steps = ['join', 'apply', 'claim', 'wait', 'review', 'done'] as const

/** The reward behind a promotion. */
export interface Offer {
  /** The promotion's id in the feed. */
  id: string
  /** What the calls below know it by. */
  promotionId: string
  needsPicture: boolean
  needsRemarks: boolean
  step: (typeof steps)[number]
  /** The platform gave no step, so it is `apply` whatever the player has done. */
  isUntracked: boolean
  /** Minor units. */
  amount?: number
}

export async function listOffers(gateway: Gateway): Promise<Offer[]> {
  const offers = await gateway.call('promotionList', 'GET /wps/promotions', {
    query: { types: 'PR', platform: 'M', merchantCode: gateway.merchantCode },
  })
  return list(offers, (wire) => {
    const offer = fields(wire)
    const id = required(text(offer.id))
    return {
      id,
      promotionId: text(offer.linkedPromotionId) ?? id,
      needsPicture: flag(offer.imageRequired),
      needsRemarks: flag(offer.remarkRequired),
      step: required(oneOf(offer.step ?? 'apply', steps)),
      isUntracked: offer.step === undefined || offer.step === null,
      amount: amount(offer.amount, gateway.currency),
    }
  })
}

export async function joinPromotion(gateway: Gateway, promotionId: string): Promise<void> {
  await gateway.call('joinPromotion', 'POST /wps/promotions/signUp/join', { body: { promotionId } })
}

export async function applyForReward(
  gateway: Gateway,
  body: { promotionId: string; pictures: string[]; remarks: string },
  how?: UploadOptions,
): Promise<void> {
  const value = await gateway.call('applyForReward', 'POST /wps/promotions/signUp/reward', {
    body,
    ...how,
  })
  // The envelope has said yes, which stands unless the value says otherwise.
  const { flag: taken, success } = Object(value)
  const said: unknown = taken ?? success ?? yesOrNo(value) ?? true
  if (!flag(said)) throw new GatewayError('refused')
}

/** Gives what was credited, in minor units. */
export async function claimPromotion(gateway: Gateway, promotionId: string, key: string) {
  const value = await gateway.call('claimPromotion', 'POST /wps/promotions/claim', {
    body: { promotionId },
    ...keyed(key),
  })
  return required(amount(fields(value).amount, gateway.currency))
}
