import Shapes from 'virtual:icon/shapes'
import type { Category } from '#contract/categories.ts'
import type { Provider } from '#contract/lobby.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { isAbsent } from '#gateway/error.ts'
import { Await } from '#parts/await.tsx'
import { type FirstOffers, providersOf } from '#parts/games/providers.ts'
import { useOffers } from '#parts/games/use-offers.ts'
import { vendorSorting } from '#parts/games/vendor-sorting.ts'
import { pagesIn } from '#parts/load-more.tsx'
import { Picture } from '#parts/picture.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { Button } from '#ui/button.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import * as styles from './vendor-list.module.css'
import { chooseVendor, listedVendors } from './vendors-store.ts'

function VendorCard({ vendor, isChosen }: { vendor: Provider; isChosen: boolean }) {
  const { code, name, image, gameCount } = vendor
  return (
    <li>
      <button
        type="button"
        aria-pressed={isChosen}
        className={styles.card}
        onClick={() => chooseVendor(code)}
      >
        <span className={styles.cover} data-cover={vendor.type}>
          <Picture src={image} width={800} height={400} />
        </span>
        <bdi>{name}</bdi>
        {!!gameCount && <small>{t('finder.games', { count: gameCount })}</small>}
      </button>
    </li>
  )
}

export function VendorList({ category, built }: { category: Category; built?: FirstOffers }) {
  const { vassalage, vendorPages } = useAtom($query)
  const state = useOffers(built)
  const vendors = providersOf(category, state.data ?? [], useResource(vendorSorting()).data)
  const pages = pagesIn({ pages: vendorPages })
  const listed = listedVendors(vendors, pages)
  if (state.data ? !vendors.length : isAbsent(state.error)) return null
  return (
    <Section title={t('lobby.providers')} icon={Shapes}>
      <Await state={state} skeleton={<SkeletonRows rows={2} height={120} />}>
        {() => (
          <div className={styles.vendors}>
            <WindowedList name="vendors" items={listed} className={styles.cards}>
              {(vendor) => (
                <VendorCard
                  key={vendor.code}
                  vendor={vendor}
                  isChosen={vendor.code === vassalage}
                />
              )}
            </WindowedList>
            {listed.length < vendors.length && (
              <Button variant="secondary" onClick={() => setQuery({ vendorPages: pages + 1 })}>
                {t('finder.moreProviders')}
              </Button>
            )}
          </div>
        )}
      </Await>
    </Section>
  )
}
