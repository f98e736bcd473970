import type { Feed, Period } from '#contract/lobby.ts'
import { current, feed } from '#core/lobby.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { type Loaded, useResource } from './use-resource.ts'

/** A part of the feed. Until that arrives, what was built in, less whatever has expired since. */
export function useFeed<Item extends Period>(
  pick: (feed: Feed) => Item[],
  built: Item[] | undefined,
): Loaded<Item[]> {
  const state = useResource(feed())
  const hydrated = useHydrated()
  if (state.data) return { ...state, data: pick(state.data) }
  return { ...state, data: built && hydrated ? current(built, Date.now()) : built }
}
