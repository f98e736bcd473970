import type { Gateway } from './client.ts'
import { fields, optionalList, required, text, yesOrNo } from './decode.ts'

export interface SiteConfig {
  /** Flag names, as the gateway spelt them. */
  switchedOff: string[]
  passwordReset: { sms: boolean; email: boolean }
  /** Without a trailing slash. */
  imageHosts: string[]
}

const isOff = (wire: unknown) => yesOrNo(wire) === false

export async function getSiteConfig(gateway: Gateway): Promise<SiteConfig> {
  const value = fields(
    await gateway.call('siteConfig', 'GET /wps/system/template', { guest: true }),
  )
  const flags = Object.entries(Object(value.whitelabel))
  const reset: { sms?: unknown; email?: unknown } = Object(value.passwordReset)
  return {
    switchedOff: flags.filter(([, on]) => isOff(on)).map(([name]) => name),
    passwordReset: { sms: !isOff(reset.sms), email: !isOff(reset.email) },
    imageHosts: optionalList(value.imageCDNs, (host) =>
      required(/^(https:\/\/\S+?)\/*$/.exec(text(host) ?? '')?.[1]),
    ),
  }
}
