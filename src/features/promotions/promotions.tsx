import Gift from 'virtual:icon/gift'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { page } from '#core/page.ts'
import { Await } from '#parts/await.tsx'
import { Banners } from '#parts/content/banners.tsx'
import { useFeed } from '#parts/content/use-feed.ts'
import { Offered } from '#parts/player/offered.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { NoPromotions, PromotionCards } from './promotion-cards.tsx'
import { PromotionDetail } from './promotion-detail.tsx'
import * as styles from './promotions.module.css'

function PromotionList({ category }: { category?: string }) {
  const state = useFeed(({ promotions }) => promotions, snapshot('promotions'))
  const names = new Map(
    state.data?.flatMap((it) => it.categories.map(({ id, name }) => [id, name])),
  )
  const chosen = category && names.has(category) ? category : ''
  const options = [['', t('promotions.all')] as const, ...names]
  return (
    <div className={styles.stack}>
      <Banners group="m_promotion" />
      <Section title={t('promotions.ongoing')} icon={Gift}>
        <div className={styles.stack}>
          {names.size > 1 && (
            <Tabs
              look="chips"
              label={t('promotions.categories')}
              options={options.map(([value, label]) => ({ value, label }))}
              value={chosen}
              onChange={(category) => setQuery({ category })}
            />
          )}
          <Await state={state} skeleton={<SkeletonRows rows={2} height={300} />}>
            {(all) => (
              <PromotionCards
                promotions={all.filter(
                  (it) => !chosen || it.categories.some(({ id }) => id === chosen),
                )}
              />
            )}
          </Await>
        </div>
      </Section>
    </div>
  )
}

/** The list, or with `?id=` one promotion, on either route. */
export function Promotions() {
  const { id, category } = useAtom($query)
  const isOne = id || page().route === 'promotion'
  return (
    <Offered instead={<NoPromotions />}>
      {isOne ? <PromotionDetail id={id} /> : <PromotionList category={category} />}
    </Offered>
  )
}
