import { current } from '#contract/feed.ts'
import type { Banner } from '#contract/lobby.ts'
import { $switchedOff } from '#core/feature-flags.ts'
import { safeLink } from '#core/links.ts'
import { now } from '#core/now.ts'
import { $session } from '#core/session.ts'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { leadsNowhere } from './reachable-link.ts'
import { useFeed } from './use-feed.ts'

/**
 * The brand's own banners in a group such as `m_home`, and then the gateway's, with safe links.
 * `undefined` while they load.
 */
export function useBanners(group: string, ownOnly?: boolean): Banner[] | undefined {
  const { data, error } = useFeed(
    ({ banners }) => banners.filter((banner) => banner.group === group),
    snapshot(`banners:${group}`),
  )
  const switchedOff = useAtom($switchedOff)
  const hydrated = useHydrated()
  const otherAudience = useAtom($session) ? 'guests' : 'members'
  const own = snapshot(`ownBanners:${group}`)
  if (!(data || error || own)) return undefined
  const all = [...(own ?? []), ...((!ownOnly && data) || [])]
  // The HTML has them all, and their marks hide those that are not for this visitor.
  const shown = hydrated ? current(all, now()).filter((it) => it.audience !== otherAudience) : all
  // One that advertises a screen which the brand lacks is left out, not merely unlinked.
  return shown
    .filter(({ link }) => !leadsNowhere(link, switchedOff))
    .map((it) => ({ ...it, link: safeLink(it.link), marks: hydrated ? undefined : it.marks }))
}
