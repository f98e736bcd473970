import { gateway } from '#core/connection.ts'
import { getRank } from '#core/gateway/rank.ts'
import { resource } from '#core/resource.ts'

export const rank = resource(() => getRank(gateway()), { session: 'required' })
