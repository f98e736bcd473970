import type { Provider } from '#contract/lobby.ts'
import { $query } from '#core/address.ts'
import { brand } from '#core/page.ts'
import { changeFilter, RESULTS, toggled } from '#parts/games/filter.ts'

/** Up to this many vendors are all in view, and need no strip. */
const FEW = 3
export const MOST_IN_STRIP = 10

export function navVendors(vendors: Provider[]): Provider[] {
  return vendors.length > FEW ? vendors.slice(0, MOST_IN_STRIP) : []
}

export function listedVendors(vendors: Provider[], pages: number): Provider[] {
  return vendors.slice(0, pages * brand().pageSizes.vendors)
}

/** Shows a vendor's games from their first page. Choosing it again shows everyone's. */
export async function chooseVendor(code: string): Promise<void> {
  await changeFilter({ vassalage: toggled($query.get().vassalage, code) })
  showGames()
}

/** The games may be below a lottery's draws, and a change that nobody sees looks like a tap that failed. */
function showGames(): void {
  const games = document.getElementById(RESULTS)
  games?.focus({ preventScroll: true })
  if (!games || games.getBoundingClientRect().top < innerHeight / 2) return
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches
  games.scrollIntoView({ behavior: isCalm ? 'instant' : 'smooth' })
}
