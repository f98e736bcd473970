import type { Filter } from '#parts/games/filter.ts'
import { providers } from '#parts/games/lobby.ts'
import { snapshot, useResource } from '#parts/use-resource.ts'
import { classificationsOf, gameMenus } from './classifications.ts'

/** What a list can be narrowed by. Without the menus, a classification goes by its key. */
export function useChoices(filter: Filter) {
  const offers = useResource(providers(), { built: snapshot('providers') })
  const menus = useResource(gameMenus())
  return { offers, classifications: classificationsOf(filter, offers.data ?? [], menus.data) }
}
