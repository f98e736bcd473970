import { absolute, settings } from './scope.ts'
import { evict, find, save, stores } from './store.ts'

const KEPT_PICTURES = 200
const LARGEST_PICTURE = 400_000

const gateway = absolute(`${settings.gateway}/`)
const hosts = [...settings.imageHosts, location.origin]

/** Hosts that allow no reading. An opaque copy may be an error, and costs megabytes of quota. */
const closedHosts = new Set<string>()

/** A request must be claimed at once, before any cache can be asked. A stale key does no harm. */
const held = new Set<string>()
caches
  .open(stores.pictures)
  .then(async (cache) => {
    for (const { url } of await cache.keys()) held.add(url)
  })
  .catch(() => {})

export const isHeld = (key: string): boolean => held.has(key)

const hostOf = (address: string) => hosts.find((host) => address.startsWith(`${host}/`))

/** Image hosts mirror one another and each visit picks its own, so the key names none of them. */
export function pictureKey(address: string): string | undefined {
  const host = hostOf(address)
  if (!host || address.startsWith(gateway)) return undefined
  return location.origin + address.slice(host.length)
}

async function keepPicture(address: string): Promise<void> {
  const [host = '', key] = [hostOf(address), pictureKey(address)]
  if (!key || closedHosts.has(host) || (await find(stores.pictures, key))) return
  const response = await fetch(address, { credentials: 'omit', cache: 'force-cache' }).catch(
    () => void (host !== location.origin && closedHosts.add(host)),
  )
  if (!response?.ok || /no-store|private/i.test(response.headers.get('cache-control') ?? '')) return
  const picture = await response.blob()
  if (!picture.type.startsWith('image/') || picture.size > LARGEST_PICTURE) return
  await save(stores.pictures, key, picture, response.headers)
  held.add(key)
}

export async function keepPictures(addresses: string[]): Promise<void> {
  // The top of a long list, or each report would evict what the next one copies again.
  for (const address of addresses.slice(0, KEPT_PICTURES / 2)) await keepPicture(address)
  await evict(stores.pictures, (keys) => keys.slice(0, -KEPT_PICTURES))
}

/** The network and the HTTP cache come first, since a picture can change under its address. */
export function answerPicture(request: Request, key: string): Promise<Response> {
  return fetch(request).catch(async () => (await find(stores.pictures, key)) ?? Response.error())
}
