import { agencyHandlers } from './agency/handlers.ts'
import { authHandlers } from './auth/handlers.ts'
import { depositHandlers } from './cashier/deposits.ts'
import { idempotencyHandlers } from './cashier/idempotency.ts'
import { identityHandlers } from './cashier/identity.ts'
import { accountHandlers } from './cashier/payout-accounts.ts'
import { recordHandlers } from './cashier/records.ts'
import { walletHandlers } from './cashier/wallets.ts'
import { withdrawalHandlers } from './cashier/withdrawals.ts'
import { inboxHandlers } from './club/inbox.ts'
import { leaderboardHandlers } from './club/leaderboard.ts'
import { mallHandlers } from './club/mall.ts'
import { rewardHandlers } from './club/rewards.ts'
import { securityHandlers } from './club/security.ts'
import { finderHandlers } from './finder/handlers.ts'
import type { Handlers } from './http/call.ts'
import { feedHandlers } from './lobby/feed.ts'
import { gameHandlers } from './lobby/games.ts'
import { statusHandlers } from './lobby/status.ts'
import { winnerHandlers } from './lobby/winners.ts'
import { lotteryHandlers } from './lottery/handlers.ts'
import { profileHandlers } from './profile/handlers.ts'
import { promotionsHandlers } from './promotions/handlers.ts'
import { saferHandlers } from './safer/handlers.ts'
import { sessionHandlers } from './session/handlers.ts'

/** Every area's answers. A test holds them to the document's list of operations. */
export const handlers: Handlers = {
  ...feedHandlers,
  ...gameHandlers,
  ...sessionHandlers,
  ...winnerHandlers,
  ...authHandlers,
  ...finderHandlers,
  ...lotteryHandlers,
  ...statusHandlers,
  ...promotionsHandlers,
  ...profileHandlers,
  ...agencyHandlers,
  ...walletHandlers,
  ...depositHandlers,
  ...accountHandlers,
  ...withdrawalHandlers,
  ...recordHandlers,
  ...identityHandlers,
  ...idempotencyHandlers,
  ...saferHandlers,
  ...inboxHandlers,
  ...leaderboardHandlers,
  ...mallHandlers,
  ...rewardHandlers,
  ...securityHandlers,
}
