import { current, type Feed, isSignUpOffer, withoutMarketing } from '#contract/feed.ts'
import type { Period } from '#contract/lobby.ts'
import { brand, page } from '#core/page.ts'
import { GatewayError } from '#gateway/error.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useNow } from '#parts/use-now.ts'
import { type Loaded, useResource } from '#parts/use-resource.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { feed } from './feed.ts'

/**
 * A part of the feed; until that arrives, what was built in. Views read the feed only through this,
 * which leaves out what is outside its dates, barred in the market or unfit for an excluded player.
 */
export function useFeed<Item extends Period>(
  pick: (feed: Feed) => Item[],
  built: Item[] | undefined,
): Loaded<Item[]> {
  const { data, ...state } = useResource(feed())
  const excluded = useAtom($breakStatus) === 'break'
  const hydrated = useHydrated()
  const now = Math.max(useNow(), page().site.previewAt ?? 0)
  const standIn = excluded ? undefined : built
  const picked = data && pick(excluded ? withoutMarketing(data) : data)
  const isLost = data?.damaged && !picked?.length
  const items = picked && !isLost ? picked : standIn
  const error = isLost ? new GatewayError('malformed') : state.error
  const allowed = items?.filter((item) => brand().rules.signUpOffers || !isSignUpOffer(item))
  return { ...state, error, data: allowed && hydrated ? current(allowed, now) : allowed }
}
