import { permits } from '#core/access.ts'
import { gateway } from '#core/connection.ts'
import { isOn } from '#core/features.ts'
import { resource } from '#core/resource.ts'
import { $session, roleOf } from '#core/session.ts'
import { getChatUnread } from '#gateway/chat.ts'

/** Asked only where chat is on, and never for a trial player. */
export const chatUnread = resource(
  async () =>
    isOn('CBS3') && permits('member', roleOf($session.get())) ? getChatUnread(gateway()) : 0,
  { session: 'required', freshFor: 15_000 },
)
