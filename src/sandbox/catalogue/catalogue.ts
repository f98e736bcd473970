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
