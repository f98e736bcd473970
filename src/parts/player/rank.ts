import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { getRank } from '#gateway/rank.ts'

export const rank = resource(() => getRank(gateway()), { session: 'required' })
