import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { getSaferStatus } from '#core/gateway/safer-status.ts'
import { resource } from '#core/resource.ts'

export const saferStatus = resource(() => getSaferStatus(gateway()), {
  session: 'required',
  freshFor: 5000,
})

/** On a time-out or self-excluded. Such a player is shown no promotion of any kind. */
export const $excluded = atom(false)
