import { toDecimal } from '#contract/money.ts'
import { once } from '#sandbox/cashier/idempotency.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { post } from '#sandbox/state/ledger.ts'
import { articleHandlers } from './articles.ts'
import { closed, findReward, rewardsFor } from './offered.ts'
import { checkPictures } from './pictures.ts'
import { enter, progressOf } from './progress.ts'

const repeated = () => new Refusal('promotion.repeated', 'This is done already.', { status: 409 })

export const promotionsHandlers: Handlers = {
  ...articleHandlers,

  promotionList: (call) =>
    rewardsFor(call).map((offer) => {
      const { step, amount } = progressOf(call, offer, call.player?.id)
      const needs = offer.reward.by === 'application' && offer.reward.needs
      return {
        id: offer.id,
        linkedPromotionId: offer.linkedId,
        imageRequired: needs === 'picture' ? 'Y' : 'N',
        remarkRequired: needs === 'remarks' ? 'Y' : 'N',
        step,
        amount: amount && toDecimal(amount, call.currency),
      }
    }),

  joinPromotion(call) {
    const member = call.realMember()
    const { id, reward } = findReward(call, call.body.promotionId)
    if (reward.by !== 'match') throw closed()
    enter(call.state, member.id, id)
    return undefined
  },

  applyForReward(call) {
    const member = call.realMember()
    const { promotionId, pictures, remarks } = call.body
    const { id, reward } = findReward(call, promotionId)
    if (reward.by !== 'application') throw closed()
    checkPictures(pictures)
    if (!(reward.needs === 'picture' ? pictures : remarks.trim()).length) {
      throw new Refusal('promotion.incomplete', `The application lacks its ${reward.needs}.`)
    }
    if (!enter(call.state, member.id, id, remarks)) throw repeated()
    return { flag: true }
  },

  claimPromotion(call) {
    const member = call.realMember().id
    return once(call, () => {
      const offer = findReward(call, call.body.promotionId)
      const { step, amount, reference } = progressOf(call, offer, member)
      if (step === 'done') throw repeated()
      if (step !== 'claim' || !amount) throw closed()
      post(call.state, { member, amount, kind: 'bonus', reference })
      return { amount: toDecimal(amount, call.currency) }
    })
  },
}
