import { gateway } from '#core/connection.ts'
import { pollWhile, resource } from '#core/resource.ts'
import { getIdentity } from '#gateway/identity.ts'

export const identity = resource(() => getIdentity(gateway()), {
  session: 'required',
  freshFor: 2000,
})

export const watchIdentity = () => pollWhile(identity(), ({ status }) => status === 'pending')
