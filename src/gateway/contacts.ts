import type { Gateway } from './client.ts'
import { address, fields, list, required, text } from './decode.ts'

export interface GatewayLink {
  /** The channel or the kind of download, in upper case. */
  kind: string
  url: string
  label?: string
}

/** An `https` address, or a path on the gateway, which may be on another origin. */
export function link(gateway: Gateway, wire: unknown): string | undefined {
  const url = address(wire) ?? ''
  if (/^https:\/\//i.test(url)) return url
  if (!/^\/\w/.test(url)) return undefined
  return gateway.base.startsWith('/') ? url : new URL(url, gateway.base).href
}

export async function listSupport(gateway: Gateway): Promise<GatewayLink[]> {
  const value = await gateway.call('customerService', 'GET /wps/system/customerService', {
    guest: true,
  })
  return list(value, (item) => {
    const { csType, path } = fields(item)
    return { kind: required(text(csType)).toUpperCase(), url: required(link(gateway, path)) }
  })
}

export async function listResources(gateway: Gateway): Promise<GatewayLink[]> {
  const value = await gateway.call('resources', 'GET /wps/system/resources', { guest: true })
  return list(value, (item) => {
    const { resourceType, url, labelNameEn } = fields(item)
    return {
      kind: required(text(resourceType)).toUpperCase(),
      url: required(link(gateway, url)),
      label: text(labelNameEn),
    }
  })
}

/** The origin that shared links should name, if the platform prefers one. */
export async function getMainOrigin(gateway: Gateway): Promise<string | undefined> {
  const value = await gateway.call('domainRoute', 'GET /wps/system/domainRoute', {
    query: { device: 0 },
    guest: true,
  })
  const written = text(fields(value).mainDomain) ?? ''
  const host = /^(?:https:\/\/)?([\w-]+(?:\.[\w-]+)+)\/?$/.exec(written)?.[1]
  return host && `https://${host}`
}
