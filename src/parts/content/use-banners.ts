import { useEffect, useState } from 'react'
import { current } from '#contract/feed.ts'
import type { Banner } from '#contract/lobby.ts'
import { $switchedOff } from '#core/feature-flags.ts'
import { safeLink } from '#core/links.ts'
import { now } from '#core/now.ts'
import { $session } from '#core/session.ts'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { glance } from './feed.ts'
import { leadsNowhere } from './reachable-link.ts'
import { useFeed } from './use-feed.ts'

/** Those that are for this visitor now. The view follows as one starts or ends. */
function useDue(banners: Banner[] | undefined): Banner[] | undefined {
  const otherAudience = useAtom($session) ? 'guests' : 'members'
  const [, setIds] = useState('')
  useEffect(() => {
    // A long timeout would miss its moment if the phone slept or its clock was put right.
    const timer =
      banners && setInterval(() => setIds(`${current(banners, now()).map(({ id }) => id)}`), 1000)
    return () => clearInterval(timer)
  }, [banners])
  return banners && current(banners, now()).filter(({ audience }) => audience !== otherAudience)
}

/**
 * The brand's own banners in a group such as `m_home`, and then the gateway's, with safe links.
 * `undefined` while they load.
 */
export function useBanners(group: string, ownOnly?: boolean): Banner[] | undefined {
  const built = snapshot(`banners:${group}`)
  const { data: all, error } = useFeed('banners', ownOnly ? null : glance, built)
  const data = all?.filter((banner) => banner.group === group)
  const switchedOff = useAtom($switchedOff)
  const hydrated = useHydrated()
  const own = snapshot(`ownBanners:${group}`)
  const due = useDue(own)
  if (!(data || error || own)) return undefined
  // The HTML has them all, and their marks hide those that are not for this visitor.
  const shown = [...((hydrated ? due : own) ?? []), ...((!ownOnly && data) || [])]
  // One that advertises a screen which the brand lacks is left out, not merely unlinked.
  return shown
    .filter(({ link }) => !leadsNowhere(link, switchedOff))
    .map((it) => ({ ...it, link: safeLink(it.link), marks: hydrated ? undefined : it.marks }))
}
