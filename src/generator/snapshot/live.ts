import { hash } from 'node:crypto'
import type { Brand } from '#contract/brand.ts'
import type { Snapshot } from '#contract/lobby.ts'
import type { Language } from '#contract/locales.ts'
import { bundleAdapter } from '#generator/adapter/bundle.ts'
import { cacheFile, readCached, writeCached } from './cache.ts'
import { takeSnapshot } from './take.ts'

const day = 24 * 60 * 60 * 1000
const staleAfterDays = 7

interface LiveOptions {
  /** The folder that holds the cache. */
  data: string
  refresh?: boolean
  warn(message: string): void
  now?: () => number
}

/** A live brand's lobby: the cached one, unless there is none, it no longer fits, or `refresh`. */
export async function liveSnapshot(
  brand: Brand & { gatewayUrl: string },
  language: Language,
  { data, refresh, warn, now = Date.now }: LiveOptions,
): Promise<Snapshot> {
  const file = cacheFile(data, brand, language)
  const last = await readCached(file)
  const { categories, vendors, pageSizes, gateway } = brand.public
  const question = JSON.stringify([
    categories,
    vendors,
    pageSizes.list,
    gateway.paths,
    gateway.languages,
    ...(brand.adapter ? [hash('sha256', await bundleAdapter(brand.adapter.file))] : []),
  ])
  const subject = `${brand.id} (${language})`

  if (last?.question === question && !refresh) {
    const days = Math.floor((now() - last.taken) / day)
    if (days >= staleAfterDays) {
      warn(`${subject}: the lobby snapshot is ${days} days old. Renew it with --refresh.`)
    }
    return last.snapshot
  }

  const { snapshot, failures } = await takeSnapshot(brand, language, { base: brand.gatewayUrl })
  const [failure] = failures
  if (!failure) {
    await writeCached(file, { taken: now(), question, snapshot }).catch((error: Error) =>
      warn(`${subject}: the lobby was read, but could not be kept in ${data} (${error.message}).`),
    )
    return snapshot
  }
  const outcome = last
    ? `Keeping the snapshot of ${new Date(last.taken).toISOString().slice(0, 10)}.`
    : 'What is missing shows as a skeleton until the browser loads it.'
  warn(
    `${subject}: could not read the lobby from ${brand.gatewayUrl} (${failure.message}). ${outcome}`,
  )
  return last?.snapshot ?? snapshot
}
