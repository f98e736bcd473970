import type { Feed } from '#contract/feed.ts'
import { gateway } from '#core/connection.ts'
import { brand, page } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { $session } from '#core/session.ts'
import { storedRecord, tabStorage } from '#core/storage.ts'
import { decodeFeed, fetchFeed, type WireFeed } from '#gateway/feed.ts'

const CACHE = 'ANNOUNT'

/** Read marks are one player's, and the words one language's. */
function reader(): string {
  const { merchantCode, userName } = $session.get() ?? {}
  return JSON.stringify([merchantCode, userName, page().site.language])
}

function cached(): Feed | undefined {
  const { key, value } = storedRecord(tabStorage.get(CACHE))
  try {
    return key === reader() ? decodeFeed(value as WireFeed, brand().timeZone) : undefined
  } catch {
    return undefined
  }
}

async function load(): Promise<Feed> {
  const { $state } = feed()
  const kept = !$state.get().data && cached()
  if (kept) $state.set({ data: kept, busy: true })
  const key = reader()
  const value = await fetchFeed(gateway())
  const data = decodeFeed(value, brand().timeZone)
  if (key === reader()) tabStorage.set(CACHE, { key, value })
  return data
}

/** Banners, promotions, notices and popups. After a reload, the tab's last copy shows at once. */
export const feed = resource<Feed>(load, { session: 'optional' })
