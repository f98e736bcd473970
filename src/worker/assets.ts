import { absolute, type FetchEvent, settings } from './scope.ts'
import { evict, find, readNote, save, stores, writeNote } from './store.ts'

const folder = absolute(settings.assetFolder)

/** The name of the hashed file at this address, of whichever release. */
export function assetName(address: string): string | undefined {
  return address.startsWith(folder) ? address.slice(folder.length) : undefined
}

export const isCurrent = (name: string): boolean => Object.hasOwn(settings.assets, name)

async function store(name: string, response: Response): Promise<void> {
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) {
    throw new Error(`The host does not have ${name}.`)
  }
  await save(stores.assets, folder + name, await response.blob(), response.headers)
}

/** Keeps these files and all that they load at once. Rejects if one cannot be had. */
export async function keepAssets(names: string[]): Promise<void> {
  const needed = new Set(names.filter(isCurrent))
  for (const name of needed) for (const next of settings.assets[name] ?? []) needed.add(next)
  const keep = async (name: string) =>
    (await find(stores.assets, folder + name)) ?? store(name, await fetch(folder + name))
  await Promise.all([...needed].map(keep))
}

export async function answerAsset(event: FetchEvent, name: string): Promise<Response> {
  const kept = await find(stores.assets, folder + name)
  if (kept) return kept
  const response = await fetch(event.request)
  if (response.ok && isCurrent(name)) event.waitUntil(store(name, response.clone()))
  return response
}

/** Spares the files of the release before this one, which an open tab may still ask for. */
export async function pruneAssets(): Promise<void> {
  const current = Object.keys(settings.assets)
  const wanted = new Set([...current, ...((await readNote('assets')) ?? [])])
  await evict(stores.assets, (keys) => keys.filter((key) => !wanted.has(assetName(key) ?? '')))
  await writeNote('assets', current)
}
