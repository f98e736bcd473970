import type { Provider } from '#contract/lobby.ts'
import { brand } from '#core/page.ts'
import { tabStorage } from '#core/storage.ts'

/** Which image host this visit tries first: chosen at random once, to spread the load. */
export function sessionHost(): number {
  const stored = tabStorage.get('imageHost')
  if (typeof stored === 'number' && Number.isInteger(stored) && stored >= 0) return stored
  const chosen = Math.floor(Math.random() * brand().imageHosts.length)
  tabStorage.set('imageHost', chosen)
  return chosen
}

export type Logo = Pick<Provider, 'code' | 'name' | 'whiteIcon' | 'blackIcon'>

/** The gateway's logo, or else the name that platforms give it on their image hosts. */
export function providerIcon(
  provider: Logo,
  shade: 'white' | 'black',
  gatewayHosts: string[] = [],
): string {
  const usual = `${encodeURIComponent(provider.code)}-${shade.toUpperCase()}.png`
  const [host] = gatewayHosts
  return (
    provider[`${shade}Icon`] || (brand().imageHosts.length ? usual : host ? `${host}/${usual}` : '')
  )
}

/** The addresses to try for an image: the brand's hosts from index `first`, then the gateway's. */
export function imageSources(src: string, first: number, gatewayHosts: string[] = []): string[] {
  if (!src) return []
  const { imageHosts, demo } = brand()
  // The first address must not depend on the gateway's hosts, which arrive after the page.
  const ownHost = imageHosts.find((host) => src.startsWith(`${host}/`))
  const path = src.slice(ownHost?.length ?? 0)
  // The site's own pictures are on no image host.
  const isElsewhere =
    /^([a-z]+:|\/\/)|\/m\/_assets\//i.test(path) || (demo && path.startsWith('/sandbox/'))
  if (isElsewhere) return [src]
  const on = (host: string) => `${host}/${path.replace(/^\//, '')}`
  const start = first % imageHosts.length
  const own = [...imageHosts.slice(start), ...imageHosts.slice(0, start)].map(on)
  return [...new Set([...(own.length ? own : [src]), ...gatewayHosts.map(on)])]
}
