import { providerCover, providerLogo } from '#sandbox/art/addresses.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { issueTicket } from '#sandbox/state/tickets.ts'
import { search } from './search.ts'
import { wireGame } from './wire-game.ts'

export const gameHandlers: Handlers = {
  gameList({ state: { catalogue }, query }) {
    const { pageNo, pageSize, gameName, gameClassify, minBet = 0, minLine = 0 } = query
    const type = query.gameType?.replace('ELOTTO', 'ELOTT')
    const providers = query.vassalage?.split(',').map((code) => code.trim())
    const filtered = catalogue.games.filter(
      (game) =>
        (!type || game.type === type) &&
        (!providers || providers.includes(game.provider)) &&
        (!gameClassify || game.classifications.includes(gameClassify)) &&
        (!query.isNew || game.isNew) &&
        game.minBet >= minBet &&
        game.lines >= minLine,
    )
    const found = gameName ? search(filtered, gameName) : filtered
    const page = found.slice((pageNo - 1) * pageSize, pageNo * pageSize)
    return {
      games: page.map((game) => wireGame(catalogue, game)),
      pageNum: pageNo,
      totalPages: Math.ceil(found.length / pageSize),
      totalCount: found.length,
    }
  },

  hotGames: ({ state: { catalogue } }) => ({
    list: catalogue.games.filter(({ hot }) => hot).map((game) => wireGame(catalogue, game)),
  }),

  vendorGameTypes({ state: { catalogue } }) {
    const byProvider = Map.groupBy(catalogue.games, ({ provider }) => provider)
    const content = catalogue.providers.flatMap(({ code, name, hot }) =>
      [...Map.groupBy(byProvider.get(code) ?? [], ({ type }) => type)].map(([type, games]) => ({
        vassalage: code,
        displayName: name,
        gameType: type,
        gameCount: games.length,
        gameClassify: [...new Set(games.flatMap((game) => game.classifications))]
          .sort()
          .map((key) => ({ key, vendors: [code] })),
        mobileLargeIcon: providerCover({ code, name, type }),
        whiteIcon: providerLogo({ code, name }, 'WHITE'),
        blackIcon: providerLogo({ code, name }, 'BLACK'),
        isHot: hot,
      })),
    )
    return { content }
  },

  launchGame({ state, session, language, query: { nodeId, backUrl = null } }) {
    if (!state.catalogue.games.some(({ id }) => id === nodeId)) {
      throw new Refusal('game.not.found', `There is no game "${nodeId}".`, { status: 404 })
    }
    const ticket = issueTicket(state, { session, game: nodeId, language, backUrl })
    return { gameUrl: `/sandbox/game/?ticket=${ticket}` }
  },
}
