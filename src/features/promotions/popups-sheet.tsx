import { useEffect } from 'react'
import type { Audience } from '#contract/feed.ts'
import { t } from '#core/i18n.ts'
import { closeOverlay } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { Cover } from '#parts/content/article.tsx'
import { glance } from '#parts/content/feed.ts'
import { reachableLink } from '#parts/content/reachable-link.ts'
import { SlidesSheet } from '#parts/content/slides-sheet.tsx'
import { useFeed } from '#parts/content/use-feed.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'

/** As many as the dots under them have room for. */
const MOST = 10

export function PopupsSheet({ audience }: { audience: Audience }) {
  const { data } = useFeed('popups', glance)
  const isOpen = useAtom($breakStatus) === 'open'
  const slides = (data ?? [])
    .filter((popup) => isOpen && popup.audience === audience)
    .slice(0, MOST)
    .map((popup) => ({
      ...popup,
      lead: popup.cover && <Cover src={popup.cover} eager />,
      action: reachableLink(popup.link) && (
        <ButtonLink href={reachableLink(popup.link)}>{t('promotions.view')}</ButtonLink>
      ),
    }))
  const isEmpty = !isOpen || (!!data && !slides.length)
  // A break can begin while it is open.
  useEffect(() => {
    if (isEmpty) closeOverlay('popups')
  }, [isEmpty])
  return <SlidesSheet title={brand().name} slides={slides} />
}
