import PartyPopper from 'virtual:icon/party-popper'
import { t } from '#core/i18n.ts'
import { Banners } from '#parts/content/banners.tsx'
import { useFeedList } from '#parts/content/feed-list.ts'
import { Offered } from '#parts/player/offered.tsx'
import { snapshot } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import { NoPromotions, PromotionCards } from './promotion-cards.tsx'
import { promotionList } from './promotion-list.ts'
import * as styles from './promotions.module.css'

function EventList() {
  const list = useFeedList('promotions', promotionList({ group: 'm_event' }), snapshot('events'))
  return (
    <div className={styles.stack}>
      <Banners group="m_event" />
      <Section title={t('promotions.ongoing')} icon={PartyPopper}>
        <PromotionCards {...list} />
      </Section>
      <Banners group="m_event_detail" />
    </div>
  )
}

export function Events() {
  return (
    <Offered instead={<NoPromotions />}>
      <EventList />
    </Offered>
  )
}
