// What a tab keeps of the feed across a reload: the kind of platform, and its last small answer.
import { type Feed, type FeedKind, type FeedPart, feedParts } from '#contract/feed.ts'
import { now } from '#core/now.ts'
import { brand, page } from '#core/page.ts'
import { $session } from '#core/session.ts'
import { storedRecord, tabStorage } from '#core/storage.ts'
import { decodeFeed, type WireFeed } from '#gateway/feed.ts'

const CACHE = 'ANNOUNT'
const MOST_CHARACTERS = 50_000

const wireNames = {
  banners: 'banners',
  notices: 'player',
  popups: 'popup',
  promotions: 'promotion',
}

/** Read marks are one player's, and the words one language's. */
export function reader(): string {
  const { merchantCode, userName } = $session.get() ?? {}
  return JSON.stringify([merchantCode, userName, page().site.language])
}

const stored = () => storedRecord(tabStorage.get(CACHE))

function storedAnswer(): Record<string, unknown> {
  const { key, value } = stored()
  return key === reader() ? storedRecord(value) : {}
}

export function cachedKind(): FeedKind | undefined {
  const { kind } = stored()
  return kind === 'paged' || kind === 'parts' || kind === 'whole' ? kind : undefined
}

/** Milliseconds since the last answer came. */
export const cachedFor = () => now() - Number(stored().at ?? 0)

/** The last answer, if it has this part. */
export function cachedFeed(part: FeedPart): Feed | undefined {
  const value = storedAnswer()
  try {
    return value[wireNames[part]] ? decodeFeed(value as never, brand().timeZone) : undefined
  } catch {
    return undefined
  }
}

/** Keeps an answer with every part if it is small, or else the latest banners if they are. */
export function cacheFeed(kind: FeedKind | undefined, wire: WireFeed, parts: readonly FeedPart[]) {
  const answer = storedRecord(wire)
  const last = parts.length === feedParts.length ? answer : storedAnswer()
  const banners = parts.includes('banners') ? (answer.banners ?? []) : last.banners
  const value = [{ ...last, banners }, { banners }].find(
    (it) => JSON.stringify(it).length <= MOST_CHARACTERS,
  )
  tabStorage.set(CACHE, { key: reader(), kind, value, at: now() })
}
