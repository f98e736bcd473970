import { type Category, gameTypes } from '#contract/categories.ts'
import type { Provider } from '#contract/lobby.ts'
import { gateway } from '#core/connection.ts'
import { brand } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { presetOf } from '#gateway/categories.ts'
import { getVendorSorting, type VendorSorting } from '#gateway/menus.ts'

export const vendorSorting = resource(() => getVendorSorting(gateway()), { freshFor: 600_000 })

const withoutChoice: (Category | undefined)[] = ['BINGO', 'INHOUSE', 'JACKPOT', 'NEW']

/** Whether a list lets the player choose a provider. One that is a provider's own does not. */
export function hasProviderChoice(category: Category | undefined): boolean {
  return !presetOf(category).provider && !withoutChoice.includes(category)
}

function isIn(category: Category | undefined, { code, type, classifications }: Provider): boolean {
  const preset = presetOf(category)
  const { vendors } = brand()
  return (
    (!preset.type || preset.type === type) &&
    (!preset.provider || preset.provider === code) &&
    (!preset.classification || classifications.includes(preset.classification)) &&
    (!preset.vendors || vendors[preset.vendors].includes(code)) &&
    !preset.exceptVendors?.some((list) => vendors[list].includes(code))
  )
}

/** The brand's categories that are whole game types, and not selections from one. */
export function typeCategories(): Category[] {
  return brand().categories.filter((category) => gameTypes.some((type) => type === category))
}

const parts: Category[] = ['ESPORTS', 'COCKFIGHT']

/** The brand's category that holds all of a provider's games of one type. */
export function categoryOf(provider: Provider): Category | undefined {
  const own = parts.find((part) => isIn(part, provider)) ?? provider.type
  return brand().categories.includes(own) ? own : undefined
}

/** A category's providers, each once: in the gateway's order, and beyond that the hot ones first. */
export function providersOf(
  category: Category | undefined,
  all: Provider[],
  sorting: VendorSorting = {},
): Provider[] {
  const merged = new Map<string, Provider>()
  for (const offer of all) {
    if (!isIn(category, offer) || !(presetOf(category).type || categoryOf(offer))) continue
    const first = merged.get(offer.code)
    // Part of a sum would pass for the whole.
    const gameCount = Number(first?.gameCount) + Number(offer.gameCount) || undefined
    merged.set(offer.code, first ? { ...first, gameCount } : offer)
  }
  const order = sorting[category ?? ''] ?? sorting[presetOf(category).type ?? ''] ?? []
  const rank = ({ code, hot }: Provider) =>
    order.includes(code) ? order.indexOf(code) : order.length + Number(!hot)
  return [...merged.values()].sort((a, b) => rank(a) - rank(b))
}
