import { perCatalogue } from '#sandbox/catalogue/catalogue.ts'
import { wording } from '#sandbox/content/wording.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { wireGame } from '#sandbox/lobby/games.ts'
import type { State } from '#sandbox/state/state.ts'
import { addMark, type Mark, markedGames, removeMark } from './marks.ts'
import { pageOf, type Selection, select } from './select.ts'

function playedPage(
  state: State,
  member: number,
  kind: Mark,
  query: Selection & { page: number; pageSize: number },
) {
  const found = select(markedGames(state, member, kind), query)
  const { items, ...counts } = pageOf(found, query.page, query.pageSize)
  return { list: items.map((game) => wireGame(state.catalogue, game)), ...counts }
}

const offeredByType = perCatalogue((catalogue) =>
  [...Map.groupBy(catalogue.games, ({ type }) => type)].map(([type, games]) => ({
    type,
    providers: new Set(games.map(({ provider }) => provider)),
    classifications: [...new Set(games.flatMap(({ classifications }) => classifications))].sort(),
  })),
)

export const finderHandlers: Handlers = {
  favouriteIds({ state, member, query }) {
    const games = markedGames(state, member().id, 'favourite')
    const { items, pageNum, totalPages } = pageOf(games, query.pageNo, query.pageSize)
    return { list: items.map(({ id }) => id), pageNum, totalPages }
  },

  favouriteGames: ({ state, member, query }) =>
    playedPage(state, member().id, 'favourite', { ...query, page: query.pageNo }),

  addFavourite: ({ state, member, body }) => addMark(state, member().id, 'favourite', body.nodeId),

  removeFavourite: ({ state, member, query }) =>
    removeMark(state, member().id, 'favourite', query.nodeId),

  addRecentGame: ({ state, member, query }) => addMark(state, member().id, 'recent', query.nodeId),

  recentGames: ({ state, member, query }) => playedPage(state, member().id, 'recent', query),

  vendorSorting: ({ state }) => ({
    list: offeredByType(state.catalogue).map(({ type: gameCategory, providers }) => {
      const vendorNames = state.catalogue.providers
        .filter(({ code }) => providers.has(code))
        .sort((a, b) => Number(b.hot) - Number(a.hot))
        .map(({ code }) => code)
      return { gameCategory, vendorNames }
    }),
  }),

  gameMenus({ state, language }) {
    const { has, say } = wording('menus', language)
    // A games file brings classifications of its own, which keep the name that it gave them.
    const nameOf = (key: string) => (has(key) ? say(key) : key)
    const list = offeredByType(state.catalogue).flatMap(({ type: gameType, classifications }) =>
      classifications.map((key) => ({ gameType, key, displayName: nameOf(key) })),
    )
    return { list }
  },
}
