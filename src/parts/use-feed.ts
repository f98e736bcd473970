import type { Feed } from '#contract/feed.ts'
import type { Period } from '#contract/lobby.ts'
import { current, feed } from '#core/promotions/feed.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { type Loaded, useResource } from './use-resource.ts'

/** A part of the feed, less whatever is outside its dates. Until that arrives, what was built in. */
export function useFeed<Item extends Period>(
  pick: (feed: Feed) => Item[],
  built: Item[] | undefined,
): Loaded<Item[]> {
  const state = useResource(feed())
  const hydrated = useHydrated()
  const items = state.data ? pick(state.data) : built
  return { ...state, data: items && hydrated ? current(items) : items }
}
