import type { Gateway } from './client.ts'
import { fields, flag, integer, optionalList, required, text } from './decode.ts'

export type Status = 'normal' | 'maintenance' | 'region'

export interface StatusReport {
  status: Status
  /** The operator's own words. */
  info?: string
  ip?: string
}

export async function getStatus(gateway: Gateway): Promise<StatusReport> {
  const value = fields(await gateway.call('systemStatus', 'GET /wps/system/status', { guest: true }))
  const { maintenance, regionRestriction, location } = value
  // An answer that says neither must not reopen a closed site.
  required(maintenance ?? regionRestriction)
  return {
    status: flag(maintenance) ? 'maintenance' : flag(regionRestriction) ? 'region' : 'normal',
    info: text(value.info),
    ip: location && text(fields(location).ip),
  }
}

/** The site's `https:` origins. */
export async function listDomains(gateway: Gateway): Promise<string[]> {
  const value = await gateway.call('domainRoute', 'GET /wps/system/domainRoute', {
    query: { device: 0 },
    guest: true,
  })
  return optionalList(fields(value).domains, (domain) =>
    required(text(domain)?.match(/^https:\/\/[a-z\d.-]+(:\d+)?(?=\/|$)/i)?.[0].toLowerCase()),
  )
}

export async function getOnlineCount(gateway: Gateway): Promise<{ count?: number; simulated: boolean }> {
  const value = fields(await gateway.call('onlineCount', 'GET /wps/system/onlineCount', {}))
  return { count: integer(value.count), simulated: flag(value.simulated) }
}
