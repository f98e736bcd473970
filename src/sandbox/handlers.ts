import type { Handlers } from './http/call.ts'
import { feedHandlers } from './lobby/feed.ts'
import { gameHandlers } from './lobby/games.ts'
import { winnerHandlers } from './lobby/winners.ts'
import { sessionHandlers } from './session/handlers.ts'

/** Every area's answers. A test holds them to the document's list of operations. */
export const handlers: Handlers = {
  ...feedHandlers,
  ...gameHandlers,
  ...sessionHandlers,
  ...winnerHandlers,
}
