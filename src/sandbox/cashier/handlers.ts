import type { Handlers } from '#sandbox/http/call.ts'
import { settleKey } from './once.ts'

export const cashierHandlers: Handlers = {
  settleOperation: ({ state, member, body }) => ({
    status: settleKey(state, member().id, body.key),
  }),
}
