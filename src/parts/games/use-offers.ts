import type { Provider } from '#contract/lobby.ts'
import { type Loaded, useResource } from '#parts/use-resource.ts'
import { providers } from './lobby.ts'
import type { FirstOffers } from './providers.ts'

/**
 * The providers, starting with the few that the page was built with. Those stand in only for the
 * top of the list: never for a search of it, and not once the rest has failed to come.
 */
export function useOffers(built: FirstOffers | undefined, isNarrowed = false): Loaded<Provider[]> {
  const state = useResource(providers())
  const canStandIn = built?.isWhole || !(isNarrowed || state.error)
  return { ...state, data: state.data ?? (canStandIn ? built?.offers : undefined) }
}
