import { isBarred } from '#contract/barred.ts'
import { defaultVendors } from '#contract/categories.ts'
import type { Catalogue } from '#sandbox/catalogue/catalogue.ts'
import type { State } from '#sandbox/state/state.ts'

/** By what is barred. Every call asks, and sifting costs as much as the catalogue is long. */
const sifted = new WeakMap<Catalogue, Map<string, Catalogue>>()

/** The sandbox as one merchant sees it: its catalogue lacks the games that its market bars. */
export function offeredTo(state: State, merchant: string): State {
  const { rules, vendors = defaultVendors } = state.merchant(merchant)
  const bar = { categories: rules?.barredCategories ?? [], vendors }
  if (bar.categories.length === 0) return state
  const { catalogue: whole } = state
  const key = JSON.stringify(bar)
  const known = sifted.get(whole) ?? new Map<string, Catalogue>()
  const catalogue = known.get(key) ?? {
    ...whole,
    games: whole.games.filter((game) => !isBarred(bar, game)),
  }
  sifted.set(whole, known.set(key, catalogue))
  return { ...state, catalogue }
}
