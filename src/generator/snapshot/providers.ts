import type { PublicBrand } from '#contract/brand.ts'
import type { Provider } from '#contract/lobby.ts'
import { isIn } from '#gateway/categories.ts'

/** More than a screen shows at once. */
const PER_CATEGORY = 12

/**
 * The providers that pages carry until the gateway gives them all: the first of each category, and
 * one for each classification, since a list's filters come from those.
 */
export function firstProviders(brand: PublicBrand, offers: Provider[]): Provider[] {
  const ranked = offers.toSorted((one, other) => Number(other.hot) - Number(one.hot))
  const codes = new Set<string>()
  for (const category of brand.categories) {
    const classified = new Set<string>()
    for (const [place, offer] of ranked.filter((it) => isIn(brand, category, it)).entries()) {
      const known = classified.size
      for (const classification of offer.classifications) classified.add(classification)
      if (place < PER_CATEGORY || classified.size > known) codes.add(offer.code)
    }
  }
  // With all that each offers, or the sum of its games would be wrong.
  return offers.filter(({ code }) => codes.has(code))
}
