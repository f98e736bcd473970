import type { Handlers } from '#sandbox/http/call.ts'
import { accountHandlers } from './account.ts'
import { chatHandlers } from './chat/handlers.ts'
import { configHandlers } from './config.ts'
import { rankOf, type Tier, tiersOf } from './rank.ts'

export const profileHandlers: Handlers = {
  ...accountHandlers,
  ...chatHandlers,
  ...configHandlers,

  rankProgress({ state, member, currency, language }) {
    const { level, turnover } = rankOf(state, member())
    const [tier, next] = tiersOf(currency, language).slice(level) as [Tier, Tier?]
    return {
      currentRank: { level, labelName: tier.name, iconUrl: tier.image },
      ...(next && {
        playerRankProgress: { labelId: next.level, labelName: next.name },
        currentProgress: {
          completedConditions: turnover - tier.turnover,
          totalExpectedConditions: next.turnover - tier.turnover,
        },
      }),
    }
  },
}
