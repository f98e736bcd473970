import type { CatalogueGame } from '#sandbox/catalogue/catalogue.ts'

export interface Selection {
  gameType?: string
  /** Provider codes joined by commas. */
  vendor?: string
  gameClassify?: string
}

export function select(games: CatalogueGame[], selection: Selection): CatalogueGame[] {
  const { gameType, vendor, gameClassify } = selection
  const type = gameType?.replace('ELOTTO', 'ELOTT')
  const providers =
    vendor === undefined ? undefined : new Set(vendor.split(',').map((code) => code.trim()))
  return games.filter(
    (game) =>
      (!type || game.type === type) &&
      (!providers || providers.has(game.provider)) &&
      (!gameClassify || game.classifications.includes(gameClassify)),
  )
}

export function pageOf<Item>(all: Item[], pageNum: number, pageSize: number) {
  return {
    items: all.slice((pageNum - 1) * pageSize, pageNum * pageSize),
    pageNum,
    totalPages: Math.ceil(all.length / pageSize),
    totalCount: all.length,
  }
}
