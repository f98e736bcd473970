import {
  type Category,
  type CategoryPreset,
  categories,
  categoryNames,
  type VendorList,
} from './categories.ts'

/** What a site must not offer. */
export interface Bar {
  categories: readonly Category[]
  vendors: Record<VendorList, string[]>
}

interface Traits {
  type?: string
  provider?: string
  classifications?: readonly string[]
}

/** Whether a game, or a provider's whole offer in one type, is in a barred category. */
export function isBarred(bar: Bar, { type, provider = '', classifications = [] }: Traits): boolean {
  return bar.categories.some((name) => {
    const preset: CategoryPreset = categories[name]
    // Some platforms give esports and cockfights a type of their own, not a list of vendors.
    if (preset.type !== name && type === name) return true
    return (
      preset.type !== undefined &&
      preset.type === type &&
      (!preset.provider || preset.provider === provider) &&
      (!preset.classification || classifications.includes(preset.classification)) &&
      (!preset.vendors || bar.vendors[preset.vendors].includes(provider)) &&
      !preset.exceptVendors?.some((list) => bar.vendors[list].includes(provider))
    )
  })
}

/** The barred category that leaves this one empty: itself, or the game type it selects from. */
export function barredBy(barred: readonly Category[], category: Category): Category | undefined {
  const { type, vendors }: CategoryPreset = categories[category]
  return categoryNames.find((name) => {
    const { exceptVendors = [] }: CategoryPreset = categories[name]
    const holdsIt = name === type && !(vendors && exceptVendors.includes(vendors))
    return barred.includes(name) && (name === category || holdsIt)
  })
}
