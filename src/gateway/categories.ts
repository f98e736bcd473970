import type { PublicBrand } from '#contract/brand.ts'
import {
  type Category,
  type CategoryPreset,
  categories,
  type VendorList,
} from '#contract/categories.ts'
import { fold } from '#contract/fold.ts'
import type { Game, GameQuery, Paged, Provider } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import { isAbsent } from './error.ts'
import { type HotGame, listGames, listProviders, type Minimums } from './games.ts'
import { findHotGames } from './hot-games.ts'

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

/** Whether a provider's offer is in a category, as far as its type and code can tell. */
export function isIn(
  { vendors }: Vendors,
  category: Category | undefined,
  offer: Provider,
): boolean {
  const { type, provider, vendors: only, exceptVendors } = presetOf(category)
  const isOn = (list: VendorList) =>
    vendors[list].length
      ? vendors[list].includes(offer.code)
      : presetOf(offer.category).vendors === list
  return (
    (!type || type === offer.type || category === offer.type) &&
    (!provider || provider === offer.code) &&
    (!only || isOn(only)) &&
    !exceptVendors?.some(isOn)
  )
}

interface Scope extends Pick<GameQuery, 'type' | 'providers'> {
  /** Providers whose games the site must leave out itself, since the gateway cannot be asked to. */
  except?: string[]
}

async function scopeOf(
  brand: Vendors,
  category: Category | undefined,
  allProviders: () => Promise<Provider[]>,
): Promise<Scope> {
  const { type, provider, vendors, exceptVendors } = presetOf(category)
  const named = provider ? [provider] : vendors && brand.vendors[vendors]
  if (named?.length || !(named || exceptVendors)) return { type, providers: named }
  const all = await allProviders().catch((error) => {
    // With nobody else to name its providers, the category would pass for an empty one.
    if (vendors && !isAbsent(error)) throw error
    return []
  })
  if (exceptVendors && !all.some((offer) => offer.type === type)) {
    return { type, except: exceptVendors.flatMap((list) => brand.vendors[list]) }
  }
  const offers = all.filter((offer) => isIn(brand, category, offer))
  // Some platforms give esports and cockfights a type of their own.
  return { type: offers[0]?.type ?? type, providers: offers.map(({ code }) => code) }
}

/** What to ask the gateway. The query narrows the category's preset and never widens it. */
export async function narrow(
  brand: Vendors,
  category: Category | undefined,
  { only, provider, classification, ...rest }: CategoryQuery,
  allProviders: () => Promise<Provider[]>,
): Promise<GameQuery & Minimums & Scope> {
  const preset = presetOf(category)
  const scope = await scopeOf(brand, category, allProviders)
  if (provider) scope.providers = scope.providers?.filter((it) => it === provider) ?? [provider]
  const isNew = classification === 'new'
  return {
    ...rest,
    ...scope,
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
      fold(game.name).includes(fold(name)),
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
  allHot = () => findHotGames(gateway),
): Promise<Paged<Game>> {
  const narrowed = await narrow(brand, category, query, allProviders)
  const isHot = category === 'HOT' || query.only === 'hot'
  const list = isHot ? pageOfHot(await allHot(), narrowed) : await listFrom(gateway, narrowed)
  const items = list.items.filter(({ provider }) => !narrowed.except?.includes(provider))
  return items.length < list.items.length ? { ...list, items, total: undefined } : list
}
