import { isBarred } from '#contract/barred.ts'
import { defaultVendors } from '#contract/categories.ts'
import type { State } from '#sandbox/state/state.ts'

/** The sandbox as one merchant sees it: its catalogue lacks the games that its market bars. */
export function offeredTo(state: State, merchant: string): State {
  const { rules, vendors = defaultVendors } = state.merchant(merchant)
  const bar = { categories: rules?.barredCategories ?? [], vendors }
  if (bar.categories.length === 0) return state
  const games = state.catalogue.games.filter((game) => !isBarred(bar, game))
  return { ...state, catalogue: { ...state.catalogue, games } }
}
