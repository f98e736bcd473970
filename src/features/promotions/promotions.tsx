import Gift from 'virtual:icon/gift'
import { useState } from 'react'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { page } from '#core/page.ts'
import { Banners } from '#parts/content/banners.tsx'
import { useFeedList } from '#parts/content/feed-list.ts'
import { Offered } from '#parts/player/offered.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { NoPromotions, PromotionCards } from './promotion-cards.tsx'
import { PromotionDetail } from './promotion-detail.tsx'
import { promotionList } from './promotion-list.ts'
import * as styles from './promotions.module.css'

function PromotionList({ category }: { category?: string }) {
  const all = useAtom(promotionList({}).$state).data
  // Every answer names all the categories, and the chips stay while the next is on its way.
  const [categories, setCategories] = useState(all?.categories ?? snapshot('promotionCategories'))
  const names = new Map(categories?.map(({ id, name }) => [id, name]))
  const chosen = category && names.has(category) ? category : ''
  const known = all?.items ?? snapshot('promotions')
  const first = known?.filter((it) => !chosen || it.categories.some(({ id }) => id === chosen))
  const list = useFeedList(
    'promotions',
    promotionList(chosen ? { category: chosen } : {}),
    chosen && !first?.length ? undefined : first,
  )
  const latest = list.state.data?.categories
  if (latest && latest !== categories) setCategories(latest)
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
              onChange={(category) => setQuery({ category, pages: undefined })}
            />
          )}
          <PromotionCards key={chosen} {...list} />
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
