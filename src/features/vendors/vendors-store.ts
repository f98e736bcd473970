import type { Provider } from '#contract/lobby.ts'
import { $query } from '#core/address.ts'
import { setQuery } from '#core/navigation.ts'
import { brand } from '#core/page.ts'

/** Up to this many vendors are all in view, and need no strip. */
const FEW = 3
const MOST_IN_STRIP = 10

/** The id of the element that holds the games. */
export const GAMES = 'games'

export function navVendors(vendors: Provider[]): Provider[] {
  return vendors.length > FEW ? vendors.slice(0, MOST_IN_STRIP) : []
}

export function listedVendors(vendors: Provider[], pages: number): Provider[] {
  return vendors.slice(0, pages * brand().pageSizes.vendors)
}

/** Shows a vendor's games from their first page. Choosing it again shows everyone's. */
export function chooseVendor(code: string): void {
  setQuery({ vassalage: code === $query.get().vassalage ? undefined : code, pages: undefined })
  showGames()
}

/** The games are below the vendors, and a change that nobody sees looks like a tap that failed. */
function showGames(): void {
  const games = document.getElementById(GAMES)
  games?.focus({ preventScroll: true })
  if (!games || games.getBoundingClientRect().top < innerHeight / 2) return
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches
  games.scrollIntoView({ behavior: isCalm ? 'instant' : 'smooth' })
}
