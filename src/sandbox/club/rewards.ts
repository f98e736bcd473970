import { toDecimal } from '#contract/money.ts'
import { prizeArt } from '#sandbox/art/addresses.ts'
import { once } from '#sandbox/cashier/idempotency.ts'
import { wording } from '#sandbox/content/wording.ts'
import type { Caller, Handlers } from '#sandbox/http/call.ts'
import { tiersOf } from '#sandbox/profile/rank.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { isExcluded } from '#sandbox/safer/guards.ts'
import { post } from '#sandbox/state/ledger.ts'
import { isTrial } from '#sandbox/state/members.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import { type Offer, offers } from './offers.ts'

/** One for each offer, so the ledger itself keeps it from being paid twice. */
const referenceOf = ({ id }: Offer) => `reward:${id}`

export function unavailable(): Refusal {
  return new Refusal('reward.unavailable', 'That is not on offer.')
}

function describe({ state, player, currency, language }: Caller, offer: Offer) {
  const { say } = wording('club', language)
  const { id, source, motif, units, goal } = offer
  const done = player && !isTrial(player) ? Math.min(goal, offer.done(state, player)) : 0
  const paid = 'SELECT 1 FROM ledger WHERE member = ? AND reference = ?'
  const claimed = player && state.db.get(paid, player.id, referenceOf(offer))
  const words = source === 'vip' ? 'tier' : id
  return {
    id,
    title: say(`offer.${words}.title`),
    description: say(`offer.${words}.text`),
    iconUrl: prizeArt(motif),
    amount: toDecimal(units * playUnit(currency), currency),
    status: claimed ? 'claimed' : done < goal ? 'locked' : 'ready',
    done,
    goal,
  } as const
}

/** An excluded player is offered nothing. */
function offered({ state, player }: Caller): Offer[] {
  return player && isExcluded(state, player) ? [] : offers
}

export const rewardHandlers: Handlers = {
  rewardList(call) {
    call.realMember()
    const listed = offered(call).filter(({ source }) => source === call.query.source)
    return listed.map((offer) => describe(call, offer))
  },

  vipTiers(call) {
    const { currency, language } = call
    const open = offered(call)
    return tiersOf(currency, language).map(({ level, name, image, turnover }) => {
      const offer = open.find(({ id }) => id === `tier${level}`)
      return {
        level,
        labelName: name,
        iconUrl: image,
        turnover: toDecimal(turnover, currency),
        benefits: [wording('club', language).say('benefit.badge', { name })],
        reward: offer && describe(call, offer),
      }
    })
  },

  claimReward(call) {
    const member = call.realMember().id
    once(call, () => {
      const offer = offered(call).find(({ id }) => id === call.body.id)
      if (!offer || describe(call, offer).status !== 'ready') throw unavailable()
      const amount = offer.units * playUnit(call.currency)
      post(call.state, { member, amount, kind: 'reward', reference: referenceOf(offer) })
    })
  },
}
