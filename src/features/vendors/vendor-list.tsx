import Shapes from 'virtual:icon/shapes'
import SlidersHorizontal from 'virtual:icon/sliders-horizontal'
import type { Category } from '#contract/categories.ts'
import type { Provider } from '#contract/lobby.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { openSheet } from '#core/overlays.ts'
import { siteConfig } from '#core/site-config.ts'
import { isAbsent } from '#gateway/error.ts'
import { Await } from '#parts/await.tsx'
import { providers } from '#parts/games/lobby.ts'
import { providersOf } from '#parts/games/providers.ts'
import { vendorSorting } from '#parts/games/vendor-sorting.ts'
import { providerIcon } from '#parts/images.ts'
import { pagesIn } from '#parts/load-more.tsx'
import { Picture } from '#parts/picture.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot, useResource } from '#parts/use-resource.ts'
import { Button, IconButton } from '#ui/button.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './vendor-list.module.css'
import { chooseVendor, listedVendors, navVendors } from './vendors-store.ts'

const loadCategories = async () => (await import('./category-sheet.tsx')).CategorySheet

function VendorNav({ vendors, chosen = '' }: { vendors: Provider[]; chosen?: string }) {
  const hosts = useAtom(siteConfig().$state).data?.imageHosts
  if (!vendors.length) return null
  const options = vendors.map((vendor) => ({
    value: vendor.code,
    label: (
      <Picture
        src={providerIcon(vendor, 'white', hosts)}
        alt={vendor.name}
        width={84}
        height={28}
        fallback={vendor.name}
      />
    ),
  }))
  return (
    <div className={styles.nav}>
      <Tabs
        look="chips"
        label={t('lobby.providers')}
        options={[{ value: '', label: t('lobby.allProviders') }, ...options]}
        value={chosen}
        onChange={chooseVendor}
      />
    </div>
  )
}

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

export function VendorList({ category }: { category: Category }) {
  const { vassalage, vendorPages } = useAtom($query)
  const state = useResource(providers(), { built: snapshot('providers') })
  const sorting = useResource(vendorSorting()).data
  const pages = pagesIn({ pages: vendorPages })
  const label = t('lobby.categories')
  const choose = () => openSheet('categories', loadCategories, { current: category })
  if (state.data ? !providersOf(category, state.data).length : isAbsent(state.error)) {
    return (
      <Button variant="secondary" wide onClick={choose}>
        {label}
      </Button>
    )
  }
  const filter = <IconButton icon={SlidersHorizontal} label={label} onClick={choose} />
  return (
    <Section title={t('lobby.providers')} icon={Shapes} tools={filter}>
      <Await state={state} skeleton={<SkeletonRows rows={2} height={120} />}>
        {(all) => {
          const vendors = providersOf(category, all, sorting)
          const listed = listedVendors(vendors, pages)
          return (
            <div className={styles.vendors}>
              <VendorNav vendors={navVendors(vendors)} chosen={vassalage} />
              <ul className={styles.cards}>
                {listed.map((vendor) => (
                  <VendorCard
                    key={vendor.code}
                    vendor={vendor}
                    isChosen={vendor.code === vassalage}
                  />
                ))}
              </ul>
              {listed.length < vendors.length && (
                <Button variant="secondary" onClick={() => setQuery({ vendorPages: pages + 1 })}>
                  {t('common.loadMore')}
                </Button>
              )}
            </div>
          )
        }}
      </Await>
    </Section>
  )
}
