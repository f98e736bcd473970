import { type Filter, type View, views } from '#parts/games/filter.ts'
import { providers } from '#parts/games/lobby.ts'
import { useEmptyCategories } from '#parts/games/shown-categories.ts'
import { snapshot, useResource } from '#parts/use-resource.ts'
import { classificationsOf, gameMenus } from './classifications.ts'

/** What a list can be narrowed by. Without the menus, a classification goes by its key. */
export function useChoices(filter: Filter, builtKinds?: string[]) {
  const offers = useResource(providers())
  const menus = useResource(gameMenus(), { built: snapshot('menus') })
  const hasNew = useViews().includes('new') || filter.classification === 'new'
  const kinds = offers.data ? undefined : builtKinds
  const classifications = classificationsOf(filter, offers.data ?? [], menus.data, kinds)
  return {
    offers,
    classifications: classifications.filter(({ value }) => hasNew || value !== 'new'),
  }
}

/** The views that have something to show, and the one that a link chose. */
export function useViews(chosen?: View): View[] {
  const empty: string[] = useEmptyCategories()
  return views().filter((view) => view === chosen || !empty.includes(view.toUpperCase()))
}
