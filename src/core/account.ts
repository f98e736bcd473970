import { getBalance, getMember } from '#gateway/session.ts'
import { gateway } from './connection.ts'
import { resource } from './resource.ts'

export const member = resource(() => getMember(gateway()), { session: 'required' })

/** Minor units. */
export const balance = resource(() => getBalance(gateway()), {
  session: 'required',
  freshFor: 15_000,
})
