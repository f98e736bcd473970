import type { Schema } from '#contract/gateway.ts'
import { providerCover, providerLogo } from '#sandbox/art/addresses.ts'
import {
  type Catalogue,
  type CatalogueGame,
  gameById,
  perCatalogue,
  providerByCode,
} from '#sandbox/catalogue/catalogue.ts'
import { pageOf, select } from '#sandbox/finder/select.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { assertMayPlay } from '#sandbox/safer/guards.ts'
import { continuePlaySession } from '#sandbox/safer/play-sessions.ts'
import { issueTicket } from '#sandbox/state/tickets.ts'
import { search } from './search.ts'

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

function hotList(catalogue: Catalogue) {
  return { list: catalogue.games.filter(({ hot }) => hot).map((game) => wireGame(catalogue, game)) }
}

const providerList = perCatalogue((catalogue) => {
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
})

export const gameHandlers: Handlers = {
  gameList({ state: { catalogue }, query }) {
    const { gameName, minBet = 0, minLine = 0 } = query
    const narrowed = (games: CatalogueGame[]) =>
      select(games, { ...query, vendor: query.vassalage }).filter(
        (game) => (!query.isNew || game.isNew) && game.minBet >= minBet && game.lines >= minLine,
      )
    const found = gameName ? search(catalogue, gameName, narrowed) : narrowed(catalogue.games)
    const { items, ...counts } = pageOf(found, query.pageNo, query.pageSize)
    return { games: items.map((game) => wireGame(catalogue, game)), ...counts }
  },

  hotGames: ({ state }) => hotList(state.catalogue),

  merchantHotGames: ({ state }) => hotList(state.catalogue),

  vendorGameTypes: ({ state }) => providerList(state.catalogue),

  launchGame({ state, member, session, language, query: { nodeId, backUrl = null } }) {
    if (!gameById(state.catalogue, nodeId)) {
      throw new Refusal('game.not.found', `There is no game "${nodeId}".`, { status: 404 })
    }
    assertMayPlay(state, member())
    continuePlaySession(state, member().id, { isLaunch: true })
    const ticket = issueTicket(state, { session, game: nodeId, language, backUrl })
    return { gameUrl: `/sandbox/game/?ticket=${ticket}` }
  },

  // The same rules and the same game page as any other launch.
  launchSocialGame(call) {
    const { launchGame } = gameHandlers as Required<Handlers>
    return launchGame({ ...call, query: { ...call.query, gameCode: 'lobby' } })
  },
}
