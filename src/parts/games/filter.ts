import { type Category, categoryNames } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { supports } from '#core/feature-flags.ts'
import { href, queryString } from '#core/links.ts'
import { popLayers, setQuery } from '#core/navigation.ts'
import { brand } from '#core/page.ts'
import { presetOf } from '#gateway/categories.ts'
import { requireAccess } from '#parts/player/access.ts'
import { gameList, type ListFilter } from './lobby.ts'
import { played } from './played.ts'

const allViews = ['all', 'hot', 'new', 'favourites', 'recent'] as const

export type View = (typeof allViews)[number]

export interface Filter extends Omit<ListFilter, 'only'> {
  view?: View
}

type Address = Record<string, string | undefined>

/** The filter's part of an address, under the names that links to the platform use. */
export type FilterQuery = Partial<
  Record<
    | 'gameType'
    | 'dataType'
    | 'vassalage'
    | 'gameClassify'
    | 'gameName'
    | 'minBet'
    | 'minLine'
    | 'providerName',
    string
  >
>

export function isOwn(view: View | undefined): view is 'favourites' | 'recent' {
  return view === 'favourites' || view === 'recent'
}

/** The views whose calls the platform has. */
export function views(): View[] {
  return allViews.filter((view) =>
    isOwn(view)
      ? href(view)
      : view !== 'hot' || supports('hotGames') || supports('merchantHotGames'),
  )
}

function viewNamed(name = ''): View | undefined {
  const lower = name.toLowerCase().replace(/^fav(ou?rites?)?$/, 'favourites')
  return views().find((view) => view === lower)
}

/** The brand's category that a `gameType` names. */
export function categoryNamed(gameType = ''): Category | undefined {
  const name = gameType.toUpperCase().replace('ELOTTO', 'ELOTT')
  return categoryNames.find((each) => each === name && brand().categories.includes(each))
}

function positive(text: string | undefined): number | undefined {
  const number = Number(text)
  return number > 0 && number <= Number.MAX_SAFE_INTEGER ? number : undefined
}

/** Only the game list call takes a lowest stake and a number of lines. */
export function hasMinimums({ category, view }: Filter): boolean {
  return !isOwn(view) && view !== 'hot' && category !== 'HOT'
}

/** Reads an address, leaving out whatever its view cannot apply. A path's category wins. */
export function filterOf(query: Address, category = categoryNamed(query.gameType)): Filter {
  const classified = viewNamed(query.gameClassify)
  const overriding = classified === 'hot' || isOwn(classified) ? classified : undefined
  const view = overriding ?? viewNamed(query.dataType) ?? 'all'
  const onlyNew = classified === 'new' && !isOwn(view) ? 'new' : undefined
  const own = presetOf(category).classification ? undefined : query.gameClassify || undefined
  const { minBet, minLine }: Address = hasMinimums({ category, view }) ? query : {}
  return {
    category,
    view,
    provider: query.vassalage || undefined,
    classification: classified ? onlyNew : own,
    name: (!isOwn(view) && query.gameName?.trim()) || undefined,
    minBet: positive(minBet),
    minLine: Math.floor(positive(minLine) ?? 0) || undefined,
  }
}

/** How many filters narrow the list, besides its category and view. */
export function narrowings({ provider, classification, name, minBet, minLine }: Filter): number {
  return [provider, classification, name, minBet, minLine].filter(Boolean).length
}

export function listOf({ view, ...filter }: Filter) {
  const { category, provider, classification, name } = filter
  if (isOwn(view)) return played[view]({ category, provider, classification, name })
  return gameList({ ...filter, only: view === 'all' ? undefined : view })
}

/** What a reset writes to the address. */
export const noNarrowing: FilterQuery = {
  vassalage: undefined,
  gameClassify: undefined,
  gameName: undefined,
  minBet: undefined,
  minLine: undefined,
}

/** Closes any sheet and shows the first page of the changed list. A player's own lists need a login. */
export async function changeFilter(changes: FilterQuery): Promise<void> {
  await popLayers()
  const next = { ...$query.get(), ...changes, pages: undefined }
  const access = isOwn(filterOf(next).view) ? 'player' : undefined
  if (!requireAccess(access, location.pathname + queryString(next))) return
  setQuery(next)
  showFirstResults()
}

/** The ids of a screen's filter bar, and of the element that holds what it filters. */
export const [BAR, RESULTS] = ['filters', 'results']

/** The bar is in reach from far down a list, and another list is read from its start. */
function showFirstResults(): void {
  const [bar, results] = [BAR, RESULTS].map((id) =>
    document.getElementById(id)?.getBoundingClientRect(),
  )
  if (bar && results && results.top < bar.bottom) scrollBy(0, results.top - Math.max(bar.bottom, 0))
}

/** "All" drops the classification. Another view keeps it, unless it is only a name for a view. */
export function changeView(view: View): Promise<void> {
  const { gameClassify } = $query.get()
  return changeFilter({
    dataType: viewQuery({ view }),
    gameClassify: view === 'all' || viewNamed(gameClassify) ? undefined : gameClassify,
  })
}

/** A filter's view as `dataType`, to keep it when the classification that named it is replaced. */
export function viewQuery({ view }: Filter): string | undefined {
  return view === 'all' ? undefined : view
}

/** In the filter sheet, choosing what is already chosen clears it. */
export function toggled(current: string | undefined, chosen: string): string | undefined {
  return current === chosen ? undefined : chosen
}
