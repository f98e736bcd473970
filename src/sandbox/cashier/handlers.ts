import type { Handlers } from '#sandbox/http/call.ts'
import { depositHandlers } from './deposits.ts'
import { settleKey } from './idempotency.ts'
import { identityHandlers } from './identity.ts'
import { accountHandlers } from './payout-accounts.ts'
import { recordHandlers } from './records.ts'
import { walletHandlers } from './wallets.ts'
import { withdrawalHandlers } from './withdrawals.ts'

export const cashierHandlers: Handlers = {
  ...walletHandlers,
  ...depositHandlers,
  ...accountHandlers,
  ...withdrawalHandlers,
  ...recordHandlers,
  ...identityHandlers,
  settleOperation: ({ state, member, body }) => ({
    status: settleKey(state, member().id, body.key),
  }),
}
