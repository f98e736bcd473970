import type { Handlers } from '#sandbox/http/call.ts'
import { inboxHandlers } from './inbox.ts'
import { leaderboardHandlers } from './leaderboard.ts'
import { mallHandlers } from './mall.ts'
import { rewardHandlers } from './rewards.ts'
import { securityHandlers } from './security.ts'

export const clubHandlers: Handlers = {
  ...inboxHandlers,
  ...leaderboardHandlers,
  ...mallHandlers,
  ...rewardHandlers,
  ...securityHandlers,
}
