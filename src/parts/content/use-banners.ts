import type { Banner } from '#contract/lobby.ts'
import { $switchedOff } from '#core/feature-flags.ts'
import { safeLink } from '#core/links.ts'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { leadsNowhere } from './reachable-link.ts'
import { useFeed } from './use-feed.ts'

/** The banners of a group such as `m_home`, with safe links. `undefined` while they load. */
export function useBanners(group: string): Banner[] | undefined {
  const { data, error } = useFeed(
    ({ banners }) => banners.filter((banner) => banner.group === group),
    snapshot(`banners:${group}`),
  )
  const switchedOff = useAtom($switchedOff)
  // One that advertises a screen which the brand lacks is left out, not merely unlinked.
  return (error ? (data ?? []) : data)
    ?.filter(({ link }) => !leadsNowhere(link, switchedOff))
    .map((banner) => ({ ...banner, link: safeLink(banner.link) }))
}
