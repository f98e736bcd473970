import type { Schema } from '#contract/gateway.ts'
import type { Catalogue, CatalogueGame } from '#sandbox/catalogue/catalogue.ts'
import { providerByCode } from '#sandbox/catalogue/lookup.ts'

export function wireGame(catalogue: Catalogue, game: CatalogueGame): Schema<'Game'> {
  return {
    nodeId: game.id,
    gameType: game.type,
    vassalage: game.provider,
    displayName: providerByCode(catalogue, game.provider)?.name,
    gameName: game.name,
    classification: game.classifications.join(),
    iconUrl: game.image,
    isNew: game.isNew ? 1 : 0,
    ...(game.provider === 'PARLOUR' && { isSocial: true }),
  }
}
