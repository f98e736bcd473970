import type { PublicBrand } from '#contract/brand.ts'
import { type BrandFile, defaults } from '#contract/brand-file.generated.ts'
import { type Category, categoryNames, defaultVendors } from '#contract/categories.ts'
import { sorted } from './defaults.ts'
import { isDemo } from './gateway.ts'

export function resolveCategories(config: BrandFile): Category[] {
  // Cockfighting is illegal in many markets, so a live brand has to ask for it.
  return config.categories ?? categoryNames.filter((name) => isDemo(config) || name !== 'COCKFIGHT')
}

export function resolveLobby(
  config: BrandFile,
): Pick<PublicBrand, 'home' | 'launch' | 'categories' | 'vendors' | 'pageSizes' | 'payments'> {
  const categories = resolveCategories(config)
  return {
    home: {
      layout: config.home?.layout ?? defaults.home.layout,
      winners: config.home?.winners ?? defaults.home.winners,
      sections: config.home?.sections ?? [...defaults.home.sections],
      rows: config.home?.rows ?? defaults.home.rows.filter((row) => categories.includes(row)),
    },
    launch: {
      mode: config.launch?.mode ?? defaults.launch.mode,
      providers: sorted(config.launch?.providers ?? {}),
    },
    categories,
    vendors: { ...defaultVendors, ...config.vendors },
    pageSizes: { ...defaults.pageSizes, ...config.pageSizes },
    // A live site must not claim a way to pay that its operator never named.
    payments: config.payments ?? (isDemo(config) ? ['bank', 'debit', 'ewallet', 'qr'] : []),
  }
}
