import type { Catalogue, CatalogueGame, CatalogueProvider } from './catalogue.ts'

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
