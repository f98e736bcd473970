import {
  current,
  type Feed,
  type FeedPart,
  isSignUpOffer,
  noFeed,
  withoutMarketing,
} from '#contract/feed.ts'
import { brand, page } from '#core/page.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useNow } from '#parts/use-now.ts'
import { type Loaded, useResource } from '#parts/use-resource.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { type Ask, feed } from './feed.ts'

export type ItemOf<Part extends FeedPart> = Feed[Part][number]

/**
 * Views read the feed only through this, which leaves out what is outside its dates, barred in the
 * market or unfit for an excluded player.
 */
export function useAllowed<Part extends FeedPart>(part: Part, items: ItemOf<Part>[] | undefined) {
  const excluded = useAtom($breakStatus) === 'break'
  const hydrated = useHydrated()
  const now = Math.max(useNow(), page().site.previewAt ?? 0)
  const fit: typeof items =
    items && excluded ? withoutMarketing({ ...noFeed, [part]: items })[part] : items
  const allowed = fit?.filter((item) => brand().rules.signUpOffers || !isSignUpOffer(item))
  return allowed && hydrated ? current(allowed, now) : allowed
}

/** Items of one part; until they arrive, those built in. A `query` of `null` asks for nothing yet. */
export function useFeed<Part extends FeedPart>(
  part: Part,
  query: Omit<Ask, 'part'> | null,
  built?: ItemOf<Part>[],
): Loaded<ItemOf<Part>[]> {
  const { data, error, busy, reload } = useResource(feed(query && { part, ...query }))
  return { data: useAllowed(part, data?.[part] ?? built), error, busy, reload }
}

/** One notice or promotion with its content. `null` when there is none. */
export function useFeedItem<Part extends 'notices' | 'promotions'>(
  part: Part,
  id: string | undefined,
): Loaded<ItemOf<Part> | null> {
  const { data, ...state } = useFeed(part, id ? { id } : null)
  const found = data && (data.find((item) => item.id === id) ?? null)
  // Until hydration the address is not known.
  return { ...state, data: useHydrated() && !id ? null : found }
}
