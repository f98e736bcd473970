import type { Gateway } from './client.ts'
import { fields, flag, integer, required, text, yesOrNo } from './decode.ts'

export type Status = 'normal' | 'maintenance' | 'region'

export interface StatusReport {
  status: Status
  /** The operator's own words. */
  info?: string
  ip?: string
}

export async function getStatus(gateway: Gateway): Promise<StatusReport> {
  const value = fields(
    await gateway.call('systemStatus', 'GET /wps/system/status', { guest: true }),
  )
  const { maintenance, regionRestriction, location } = value
  // An answer that says neither must not reopen a closed site.
  required(yesOrNo(maintenance ?? regionRestriction))
  return {
    status: flag(maintenance) ? 'maintenance' : flag(regionRestriction) ? 'region' : 'normal',
    info: text(value.info),
    ip: text(Object(location).ip),
  }
}

export async function getOnlineCount(
  gateway: Gateway,
): Promise<{ count?: number; simulated: boolean }> {
  const value = fields(await gateway.call('onlineCount', 'GET /wps/system/onlineCount', {}))
  return { count: integer(value.count), simulated: flag(value.simulated) }
}
