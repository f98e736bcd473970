import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { getOnlineCount } from '#gateway/status.ts'

export const ONLINE_EVERY = 300_000

/** Only ever the gateway's figure: an invented crowd would be a false claim. */
export const online = resource(() => getOnlineCount(gateway()), { freshFor: ONLINE_EVERY })
