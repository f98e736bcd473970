import Gift from 'virtual:icon/gift'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { scheduleAttributes } from '#parts/content/schedule.ts'
import { useFeed } from '#parts/content/use-feed.ts'
import { Picture } from '#parts/picture.tsx'
import { Marketing } from '#parts/player/marketing.tsx'
import { snapshot } from '#parts/use-resource.ts'
import { Scroller } from '#ui/scroller.tsx'
import { Section } from '#ui/section.tsx'
import * as styles from './promotions-strip.module.css'

const SHOWN = 3

export function PromotionsStrip() {
  const { data } = useFeed(({ promotions }) => promotions, snapshot('promotions'))
  if (!data?.length) return null
  return (
    <Marketing>
      <Section
        title={t('shell.promotions')}
        icon={Gift}
        more={{ href: href('promotions'), label: t('common.viewAll') }}
      >
        <Scroller className={styles.strip}>
          {data.slice(0, SHOWN).map(({ id, title, cover, ends }) => (
            <li key={id} {...scheduleAttributes({ until: ends })}>
              <a href={href('promotions', { id })} aria-label={title} className={styles.promotion}>
                <Picture src={cover} alt={title} width={800} height={400} fallback={title} />
              </a>
            </li>
          ))}
        </Scroller>
      </Section>
    </Marketing>
  )
}
