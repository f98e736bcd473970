import { type Feed, withoutMarketing, withoutSignUpOffers } from '#contract/feed.ts'
import { sandboxFeed } from '#sandbox/content/feed.ts'
import type { Caller } from '#sandbox/http/call.ts'
import { rulesOf } from '#sandbox/merchant.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { isExcluded } from '#sandbox/safer/guards.ts'
import { campaigns } from './campaigns.ts'

/** The feed as this caller may see it. What it leaves out cannot be joined or claimed either. */
export function feedFor({ state, merchant, language, player }: Caller): Feed {
  const feed = sandboxFeed(state.merchant(merchant), language)
  if (player && isExcluded(state, player)) return withoutMarketing(feed)
  return rulesOf(state.merchant(merchant)).signUpOffers ? feed : withoutSignUpOffers(feed)
}

/** The rewards open to this caller. Each has an id apart from its promotion's, as on a platform. */
export function rewardsFor(caller: Caller) {
  const { promotions } = feedFor(caller)
  return campaigns.flatMap(({ id, reward, ends = Infinity }) =>
    reward && caller.state.now() <= ends && promotions.some((promotion) => promotion.id === id)
      ? [{ id, linkedId: `R${id}`, reward }]
      : [],
  )
}

export function closed(): Refusal {
  return new Refusal('promotion.closed', 'This offer is not open to the player.', { status: 403 })
}

export function findReward(caller: Caller, promotionId: string) {
  const found = rewardsFor(caller).find(({ linkedId }) => linkedId === promotionId)
  if (!found) throw closed()
  return found
}
