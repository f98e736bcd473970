import { gateway } from '#core/connection.ts'
import { isOn } from '#core/features.ts'
import { countUnread } from '#core/gateway/inbox.ts'
import { resource } from '#core/resource.ts'

const THROTTLE = 250

/** Counted again wherever it is shown, but at most once in 250 ms. */
export const inboxUnread = resource(async () => (isOn('MAILCEN') ? countUnread(gateway()) : 0), {
  session: 'required',
  freshFor: THROTTLE,
})
