import Gift from 'virtual:icon/gift'
import { shownOnHome } from '#contract/feed.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { feedKind, glance } from '#parts/content/feed.ts'
import { scheduleAttributes } from '#parts/content/schedule.ts'
import { useAllowed, useFeed } from '#parts/content/use-feed.ts'
import { Picture } from '#parts/picture.tsx'
import { Marketing } from '#parts/player/marketing.tsx'
import { snapshot } from '#parts/use-resource.ts'
import { Scroller } from '#ui/scroller.tsx'
import { Section } from '#ui/section.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import { useNear } from '#ui/use-near.ts'
import * as styles from './promotions-strip.module.css'

export function PromotionsStrip() {
  const built = useAllowed('promotions', snapshot('promotionStrip'))
  const [frame, isNear] = useNear()
  const hydrated = useHydrated()
  // Where they come only all together, they wait until the player scrolls this far.
  const isWanted = hydrated && (isNear || !built?.length || feedKind() !== 'parts')
  const { data } = useFeed('promotions', isWanted ? glance : null, built)
  if (!data?.length) return null
  return (
    <Marketing>
      <Section
        title={t('shell.promotions')}
        icon={Gift}
        more={{ href: href('promotions'), label: t('common.viewAll') }}
      >
        <div ref={frame}>
          <Scroller className={styles.strip}>
            {data.slice(0, shownOnHome.promotions).map(({ id, title, cover, ends }) => (
              <li key={id} {...scheduleAttributes({ until: ends })}>
                <a
                  href={href('promotions', { id })}
                  aria-label={title}
                  className={styles.promotion}
                >
                  <Picture src={cover} alt={title} width={800} height={400} fallback={title} />
                </a>
              </li>
            ))}
          </Scroller>
        </div>
      </Section>
    </Marketing>
  )
}
