import type { GameType } from '#contract/categories.ts'

export interface CatalogueGame {
  id: string
  name: string
  provider: string
  type: GameType
  classifications: string[]
  /** An address: the sandbox's own art, or the one a games file gives. */
  image: string
  hot: boolean
  isNew: boolean
  /** In major units. */
  minBet: number
  lines: number
}

export interface CatalogueProvider {
  code: string
  name: string
  hot: boolean
}

export interface Catalogue {
  /** In lobby order. */
  games: CatalogueGame[]
  providers: CatalogueProvider[]
}

/** Finds by key. A catalogue never changes, so each list is indexed once, on first use. */
function finder<Item>(keyOf: (item: Item) => string) {
  const indexes = new WeakMap<Item[], Map<string, Item>>()
  return (items: Item[], key: string): Item | undefined => {
    const index = indexes.get(items) ?? new Map(items.map((item) => [keyOf(item), item]))
    indexes.set(items, index)
    return index.get(key)
  }
}

const findGame = finder<CatalogueGame>(({ id }) => id)
const findProvider = finder<CatalogueProvider>(({ code }) => code)

export const gameById = ({ games }: Catalogue, id: string) => findGame(games, id)

export const providerByCode = ({ providers }: Catalogue, code: string) =>
  findProvider(providers, code)

/** Works something out once for each catalogue, where every call would go through all its games. */
export function perCatalogue<Result>(work: (catalogue: Catalogue) => Result) {
  const results = new WeakMap<Catalogue, Result>()
  return (catalogue: Catalogue): Result => {
    const result = results.get(catalogue) ?? work(catalogue)
    results.set(catalogue, result)
    return result
  }
}
