import { settings } from './scope.ts'

const PAGES = 'lobbykit-pages-'

/** Only pages belong to one release. Hashed files and pictures outlast a deploy. */
export const stores = {
  pages: PAGES + settings.release,
  assets: 'lobbykit-assets',
  pictures: 'lobbykit-pictures',
  notes: 'lobbykit-notes',
}

/** Broken storage counts as a miss, so that the network still answers. */
export function find(cacheName: string, key: string): Promise<Response | undefined> {
  return caches.match(key, { cacheName, ignoreVary: true }).catch(() => undefined)
}

/** A new response, which remembers neither a redirect nor the query that it was fetched with. */
export async function save(store: string, key: string, body: Blob | string, headers?: Headers) {
  await (await caches.open(store)).put(key, new Response(body, { headers }))
}

/** Removes the entries that `pick` chooses. It is given their addresses, oldest first. */
export async function evict(store: string, pick: (keys: string[]) => string[]): Promise<void> {
  const cache = await caches.open(store)
  const keys = (await cache.keys()).map(({ url }) => url)
  await Promise.all(pick(keys).map((key) => cache.delete(key, { ignoreVary: true })))
}

export async function dropOtherReleases(): Promise<void> {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(PAGES) && name !== stores.pages,
  )
  await Promise.all(old.map((name) => caches.delete(name)))
}

/** What one release's worker leaves for the next. */
interface Notes {
  home: string
  assets: string[]
}

export async function readNote<Key extends keyof Notes>(key: Key): Promise<Notes[Key] | undefined> {
  return (await find(stores.notes, key))?.json()
}

export function writeNote<Key extends keyof Notes>(key: Key, value: Notes[Key]): Promise<void> {
  return save(stores.notes, key, JSON.stringify(value))
}
