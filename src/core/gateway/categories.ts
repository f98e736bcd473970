import type { PublicBrand } from '#contract/brand.ts'
import { type Category, type CategoryPreset, categories } from '#contract/categories.ts'
import { fold } from '#contract/fold.ts'
import type { Game, Paged, Provider } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import { listGames, listHotGames, listProviders } from './games.ts'

export interface CategoryQuery {
  page: number
  pageSize: number
  provider?: string
  /** `new` means new games. Hot games, and a category that fixes its own, ignore any other. */
  classification?: string
  name?: string
  signal?: AbortSignal
}

/** The hot list comes whole, so it is filtered and paged here. */
async function listHot(gateway: Gateway, query: CategoryQuery): Promise<Paged<Game>> {
  const { page, pageSize, provider, classification, name = '' } = query
  const games = (await listHotGames(gateway, query.signal)).filter(
    (game) =>
      (!provider || game.provider === provider) &&
      (classification !== 'new' || game.isNew) &&
      fold(game.name).includes(fold(name.trim())),
  )
  return {
    items: games.slice((page - 1) * pageSize, page * pageSize),
    page,
    pages: Math.ceil(games.length / pageSize),
    total: games.length,
  }
}

/** A page of a category. The query narrows the category's preset and never widens it. */
export async function listCategory(
  gateway: Gateway,
  { vendors }: Pick<PublicBrand, 'vendors'>,
  category: Category,
  query: CategoryQuery,
  allProviders: () => Promise<Provider[]> = () => listProviders(gateway),
): Promise<Paged<Game>> {
  const preset: CategoryPreset = categories[category]
  if (preset.source === 'hot') return listHot(gateway, query)

  const { page, pageSize, provider, classification, name, signal } = query
  let providers = preset.provider ? [preset.provider] : preset.vendors && vendors[preset.vendors]
  if (provider) providers = !providers || providers.includes(provider) ? [provider] : []
  if (preset.exceptVendors) {
    const barred = preset.exceptVendors.flatMap((list) => vendors[list])
    providers ??= (await allProviders()).flatMap(({ type, code }) =>
      type === preset.type ? code : [],
    )
    providers = providers.filter((code) => !barred.includes(code))
  }
  const onlyNew = classification === 'new'
  return listGames(
    gateway,
    {
      type: preset.type,
      providers,
      classification: preset.classification ?? (onlyNew ? undefined : classification),
      name,
      onlyNew: onlyNew || preset.source === 'new',
      page,
      pageSize,
    },
    signal,
  )
}
