import PartyPopper from 'virtual:icon/party-popper'
import { t } from '#core/i18n.ts'
import { Await } from '#parts/await.tsx'
import { Banners } from '#parts/content/banners.tsx'
import { useFeed } from '#parts/content/use-feed.ts'
import { Offered } from '#parts/player/offered.tsx'
import { snapshot } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import { NoPromotions, PromotionCards } from './promotion-cards.tsx'
import * as styles from './promotions.module.css'

function EventList() {
  const state = useFeed(({ promotions }) => promotions, snapshot('promotions'))
  return (
    <div className={styles.stack}>
      <Banners group="m_event" />
      <Section title={t('promotions.ongoing')} icon={PartyPopper}>
        <Await state={state} skeleton={<SkeletonRows rows={2} height={300} />}>
          {(all) => <PromotionCards promotions={all.filter(({ group }) => group === 'm_event')} />}
        </Await>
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
