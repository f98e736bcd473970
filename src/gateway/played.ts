import type { Schema } from '#contract/gateway.ts'
import type { Game, GameQuery, Paged } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import { fields, list, type Wire } from './decode.ts'
import type { GameKey } from './favourites.ts'
import { decodeGame, imgSize } from './game.ts'
import { pageOf } from './paging.ts'

export async function addRecentGame(gateway: Gateway, game: GameKey): Promise<void> {
  await gateway.call('addRecentGame', 'GET /wps/relay/GCSGAME_addRecentGame', {
    query: { nodeId: game.id, vendor: game.provider, clientType: 2 },
    effects: true,
  })
}

function decodePlayed(wire: Wire<Schema<'PlayedGames'>>, query: GameQuery): Paged<Game> {
  const value = fields(wire)
  const items = list(value.list ?? value.content, (game) => decodeGame(fields(game), query.type))
  return pageOf(value, items, query)
}

export async function listPlayed(
  gateway: Gateway,
  which: 'favourites' | 'recent',
  query: GameQuery,
): Promise<Paged<Game>> {
  const { page, pageSize, providers } = query
  if (providers?.length === 0) return { items: [], page, pages: 0, total: 0 }
  const shared = {
    pageSize,
    gameType: query.type,
    vendor: providers?.join(),
    gameClassify: query.classification,
    language: gateway.language,
    imgSize,
  }
  const value = await (which === 'favourites'
    ? gateway.call('favouriteGames', 'GET /wps/relay/MCSFE_getFavoriteGamesList', {
        query: { ...shared, pageNo: page },
      })
    : gateway.call('recentGames', 'GET /wps/relay/GCSGAME_recentGames', {
        query: { ...shared, page, clientType: 2 },
      }))
  return decodePlayed(value, query)
}
