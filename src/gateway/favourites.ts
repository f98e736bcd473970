import type { Schema } from '#contract/gateway.ts'
import type { Launch } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import { fields, integer, list, required, text, type Wire } from './decode.ts'

export type GameKey = Pick<Launch, 'id' | 'provider'>

const IDS_A_PAGE = 200
/** A gateway that misreports its page count must not keep a phone calling. */
const MOST_ID_PAGES = 50

export async function listFavouriteIds(gateway: Gateway): Promise<string[]> {
  const ids = new Set<string>()
  for (let pageNo = 1; pageNo <= MOST_ID_PAGES; pageNo++) {
    const value = await gateway.call('favouriteIds', 'GET /wps/relay/MCSFE_getFavoriteGames', {
      query: { pageNo, pageSize: IDS_A_PAGE },
    })
    const page = Array.isArray(value) ? undefined : fields(value)
    const before = ids.size
    const given = (page ? page.list : value) as Wire<Schema<'Id'>[]>
    for (const id of list(given, (id) => required(text(id)))) ids.add(id)
    const added = ids.size - before
    // A bare list has no count. Its platform may cut pages at 100, or give every id on each page.
    if (page ? !added || pageNo >= (integer(page.totalPages) ?? 1) : added < 100) break
  }
  return [...ids]
}

export async function saveFavourite(gateway: Gateway, game: GameKey, on: boolean): Promise<void> {
  const key = { nodeId: game.id, vendor: game.provider }
  await (on
    ? gateway.call('addFavourite', 'POST /wps/relay/MCSFE_addFavoriteGame', {
        body: key,
        repeatable: true,
      })
    : gateway.call('removeFavourite', 'DELETE /wps/relay/MCSFE_removeFavoriteGame', {
        query: key,
        repeatable: true,
      }))
}
