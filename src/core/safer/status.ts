import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { getSaferStatus, type SaferStatus } from '#core/gateway/safer-status.ts'
import { brand } from '#core/page.ts'
import { resource } from '#core/resource.ts'

async function load(): Promise<SaferStatus> {
  // A platform with none of the tools has no such call.
  if (brand().tools.length === 0) return { realityCheck: undefined, break: undefined, limits: [] }
  return getSaferStatus(gateway())
}

export const saferStatus = resource(load, {
  session: 'required',
  freshFor: 5000,
})

/** On a time-out or self-excluded. Such a player is shown no promotion of any kind. */
export const $excluded = atom(false)
