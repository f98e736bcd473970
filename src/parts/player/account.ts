import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { getRank } from '#gateway/rank.ts'
import { getBalance, getMember } from '#gateway/session.ts'

export const member = resource(() => getMember(gateway()), { session: 'required' })

/** Minor units. */
export const balance = resource(() => getBalance(gateway()), {
  session: 'required',
  freshFor: 15_000,
})

export const rank = resource(() => getRank(gateway()), { session: 'required' })
