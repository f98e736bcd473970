import { gateway } from '#core/connection.ts'
import { getIdentity } from '#core/gateway/identity.ts'
import { resource } from '#core/resource.ts'
import { pollWhile } from './poll.ts'

export const identity = resource(() => getIdentity(gateway()), {
  session: 'required',
  freshFor: 2000,
})

export const watchIdentity = () => pollWhile(identity(), ({ status }) => status === 'pending')
