import { agencyHandlers } from './agency/handlers.ts'
import { authHandlers } from './auth/handlers.ts'
import { cashierHandlers } from './cashier/handlers.ts'
import { clubHandlers } from './club/handlers.ts'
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
  ...cashierHandlers,
  ...saferHandlers,
  ...clubHandlers,
}
