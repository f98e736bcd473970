import SlidersHorizontal from 'virtual:icon/sliders-horizontal'
import type { Category } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { openSheet } from '#core/overlays.ts'
import { siteConfig } from '#core/site-config.ts'
import { FilterBar, ProviderChip } from '#parts/games/filter-bar.tsx'
import { providers } from '#parts/games/lobby.ts'
import { type FirstOffers, providersOf } from '#parts/games/providers.ts'
import { vendorSorting } from '#parts/games/vendor-sorting.ts'
import { providerIcon } from '#parts/images.ts'
import { Picture } from '#parts/picture.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { IconButton } from '#ui/button.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './vendor-list.module.css'
import { chooseVendor, navVendors } from './vendors-store.ts'

const loadCategories = async () => (await import('./category-sheet.tsx')).CategorySheet

export function VendorBar({ category, built }: { category: Category; built?: FirstOffers }) {
  const { vassalage: provider = '' } = useAtom($query)
  const hosts = useAtom(siteConfig().$state).data?.imageHosts
  const { data = [] } = useResource(providers(), { built: built?.offers })
  const vendors = providersOf(category, data, useResource(vendorSorting()).data)
  const logos = navVendors(vendors).map((vendor) => ({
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
  const categories = (
    <IconButton
      icon={SlidersHorizontal}
      size={20}
      label={t('lobby.categories')}
      aria-haspopup="dialog"
      onClick={() => openSheet('categories', loadCategories, { current: category })}
    />
  )
  return (
    <FilterBar tools={categories}>
      {vendors.length > 0 && (
        <ProviderChip
          filter={{ category, provider }}
          isNamed={!logos.some(({ value }) => value === provider)}
        />
      )}
      {logos.length > 0 && (
        <Tabs
          look="inline"
          label={t('lobby.providers')}
          className={styles.logos}
          options={[{ value: '', label: t('lobby.allProviders') }, ...logos]}
          value={provider}
          onChange={chooseVendor}
        />
      )}
    </FilterBar>
  )
}
