import type { PublicBrand } from '#contract/brand.ts'
import { type Category, type CategoryPreset, categories } from '#contract/categories.ts'
import { fold } from '#contract/fold.ts'
import type { Game, GameQuery, Paged, Provider } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import { type HotGame, listGames, listHotGames, listProviders, type Minimums } from './games.ts'

export interface CategoryQuery extends Minimums {
  page: number
  pageSize: number
  /** Only the category's hot games, or its new ones. */
  only?: 'hot' | 'new'
  provider?: string
  /** `new` means new games. A category that fixes its own ignores any other. */
  classification?: string
  name?: string
}

type Vendors = Pick<PublicBrand, 'vendors'>

/** Without a category, every game. */
export function presetOf(category: Category | undefined): CategoryPreset {
  return category ? categories[category] : {}
}

/** What to ask the gateway. The query narrows the category's preset and never widens it. */
export async function narrow(
  { vendors }: Vendors,
  category: Category | undefined,
  { only, provider, classification, ...rest }: CategoryQuery,
  allProviders: () => Promise<Provider[]>,
): Promise<GameQuery & Minimums> {
  const preset = presetOf(category)
  let providers = preset.provider ? [preset.provider] : preset.vendors && vendors[preset.vendors]
  if (provider) providers = !providers || providers.includes(provider) ? [provider] : []
  if (preset.exceptVendors) {
    const barred = preset.exceptVendors.flatMap((list) => vendors[list])
    providers ??= (await allProviders()).flatMap(({ type, code }) =>
      type === preset.type ? code : [],
    )
    providers = providers.filter((code) => !barred.includes(code))
  }
  const isNew = classification === 'new'
  return {
    ...rest,
    type: preset.type,
    providers,
    classification: preset.classification ?? (isNew ? undefined : classification),
    onlyNew: isNew || only === 'new' || preset.source === 'new',
  }
}

function pageOfHot(hot: HotGame[], query: GameQuery): Paged<Game> {
  const { page, pageSize, type, providers, classification, onlyNew, name = '' } = query
  const games = hot.filter(
    (game) =>
      (!type || game.type === type) &&
      (!providers || providers.includes(game.provider)) &&
      (!classification || game.classifications?.includes(classification)) &&
      (!onlyNew || game.isNew) &&
      fold(game.name).includes(fold(name.trim())),
  )
  return {
    items: games.slice((page - 1) * pageSize, page * pageSize),
    page,
    pages: Math.ceil(games.length / pageSize),
    total: games.length,
  }
}

/** A run of barred games is crossed in pages of about this size, and so many at one go. */
const STRIDE = 100
const MOST_STRIDES = 30

/** The page, or if barred games filled it, the next games after it. `page` says how far that went. */
async function listFrom(gateway: Gateway, query: GameQuery): Promise<Paged<Game>> {
  let list = await listGames(gateway, query)
  let span = Math.floor(STRIDE / query.pageSize)
  for (let left = MOST_STRIDES; left && !list.items.length && list.page < list.pages; left--) {
    const page = Math.floor(list.page / span) + 1
    if (span > 1 && page * span < list.pages) {
      const stride = await listGames(gateway, { ...query, page, pageSize: span * query.pageSize })
      // A gateway that cuts its pages short counts more of them, and its page holds other games.
      if (stride.pages > Math.ceil(list.pages / span)) span = 1
      else list = { ...list, items: stride.items, page: page * span }
    } else list = await listGames(gateway, { ...query, page: list.page + 1 })
  }
  return list
}

/** A page of a category. A caller that holds the providers or the hot list saves those calls. */
export async function listCategory(
  gateway: Gateway,
  brand: Vendors,
  category: Category | undefined,
  query: CategoryQuery,
  allProviders = () => listProviders(gateway),
  allHot = () => listHotGames(gateway),
): Promise<Paged<Game>> {
  const narrowed = await narrow(brand, category, query, allProviders)
  const isHot = category === 'HOT' || query.only === 'hot'
  return isHot ? pageOfHot(await allHot(), narrowed) : listFrom(gateway, narrowed)
}
