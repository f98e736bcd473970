import { gateway } from '#core/connection.ts'
import { safeLink } from '#core/links.ts'
import { brand, page } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { lastStatus } from '#core/site-config.ts'
import { type GatewayLink, listResources, listSupport } from '#gateway/contacts.ts'

export const customerService = resource(() => listSupport(gateway(), lastStatus), {
  freshFor: 600_000,
})

export const resources = resource(() => listResources(gateway(), lastStatus), { freshFor: 600_000 })

/** A link for each kind that has one: the gateway's, or else the brand's. */
function linksOf<Kind extends string>(
  kinds: readonly Kind[],
  own: Partial<Record<Kind, string>>,
  given: GatewayLink[] = [],
) {
  return kinds.flatMap((kind) => {
    const found = given.find((link) => link.kind === kind)
    const url = found?.url ?? safeLink(own[kind])
    return url ? [{ kind, url, label: found?.label }] : []
  })
}

export function supportLinks(given?: GatewayLink[]) {
  const kinds = ['LIVECHAT', 'LINE', 'TELEGRAM', 'FACEBOOK'] as const
  return linksOf(kinds, brand().contact.support, given)
}

/** Whether the brand lists `contacts`, and so has support whatever the gateway says. */
export const hasContacts = () => !!page().site.content.contacts?.length

export function socialLinks(given?: GatewayLink[]) {
  const kinds = ['TELEGRAM', 'FACEBOOKPAGE', 'FACEBOOKGROUP', 'INSTAGRAM'] as const
  return linksOf(kinds, brand().contact.social, given)
}

export function appLinks(given?: GatewayLink[]) {
  const { android, ios, iosProfile } = brand().downloads
  const find = (kind: string, own?: string) => linksOf([kind], { [kind]: own }, given)[0]?.url
  return {
    android: find('ANDROID', android),
    ios: find('IOS', ios),
    iosProfile: find('MOBILECONFIG', iosProfile),
    icon: find('APPDOWNLOADICON'),
  }
}
