import { gateway } from '#core/connection.ts'
import { isOn } from '#core/feature-flags.ts'
import { resource } from '#core/resource.ts'
import { countUnread } from '#gateway/inbox.ts'

const THROTTLE = 250

/** Counted again wherever it is shown, but at most once in 250 ms. */
export const unreadCount = resource(async () => (isOn('MAILCEN') ? countUnread(gateway()) : 0), {
  session: 'required',
  freshFor: THROTTLE,
})
