import { type Bar, isBarred, mayBeFight } from '#contract/barred.ts'
import { type CategoryPreset, categories } from '#contract/categories.ts'
import type { QueryOf } from '#contract/gateway.ts'
import type { Launch } from '#contract/lobby.ts'
import { type Entry, entryOf, holdsBarred } from './barred.ts'
import type { Gateway } from './client.ts'
import { integer, text } from './decode.ts'
import { GatewayError } from './error.ts'

/** The most that the contract allows. */
const PAGE_SIZE = 200

interface Sighting {
  entry?: Entry
  /** The answer held all that the question covers, so a game that it lacks is not among them. */
  isWhole: boolean
}

function sight(answer: unknown, id: string): Sighting {
  const { games, list = games, totalPages, totalCount } = entryOf(answer)
  if (!Array.isArray(list)) throw new GatewayError('malformed')
  const [pages, total] = [integer(totalPages), integer(totalCount)]
  return {
    entry: list.map(entryOf).find((each) => text(each.nodeId) === id),
    // Without counts, a full page may have a next; platforms cut pages at 100 too.
    isWhole:
      (pages ?? total) === undefined
        ? list.length < 100
        : (pages ?? 1) <= 1 && (total ?? 0) <= list.length,
  }
}

/**
 * A launch comes from an address, which anyone can write, and which names no classification. So the
 * game is looked up by its name, and where that does not settle it, among the barred games.
 */
async function isAllowed(gateway: Gateway, bar: Bar, game: Launch, signal?: AbortSignal) {
  const { id, type, name, provider } = game
  if (isBarred(bar, { type, name, provider, classifications: [] })) return false
  if (bar.cleared?.has(id)) return true
  const classes = bar.categories.flatMap((category) => {
    const { classification }: CategoryPreset = categories[category]
    return classification ?? []
  })
  // A cockfight provider may be known by its name alone, which only the list has.
  const isSuspect = mayBeFight(type) && bar.categories.includes('COCKFIGHT')
  if (classes.length === 0 && !isSuspect) return true

  async function search(filter: Partial<QueryOf<'gameList'>>): Promise<Sighting> {
    const { merchantCode: merchant, language } = gateway
    const answer = await gateway.call('gameList', 'GET /wps/relay/GCSGAME_gameList', {
      query: { merchant, language, platform: 'html5', pageNo: 1, pageSize: PAGE_SIZE, ...filter },
      signal,
    })
    return sight(answer, id)
  }

  const named = { gameName: name, vassalage: provider }
  const { entry } = await search(named)
  if (entry && holdsBarred(bar, entry, { gameType: type })) return false
  if (typeof entry?.classification === 'string' || classes.length === 0) return true
  if (!entry && (type === 'LOTT' || type === 'ELOTT')) {
    // Lotteries have a list of their own, and need not be in this one.
    const lotteries = await gateway.call('lotteryList', 'GET /wps/lottery/list', { signal })
    return !!sight(lotteries, id).entry
  }
  // The address's name and provider narrow the question only once they have found the game.
  const sightings = await Promise.all(
    classes.map((gameClassify) => search({ ...(entry && named), gameType: 'RNG', gameClassify })),
  )
  return sightings.every((each) => each.isWhole && !each.entry)
}

/** Refuses the launch of a game that is barred, or that cannot be shown not to be. */
export async function assertAllowed(...launch: Parameters<typeof isAllowed>): Promise<void> {
  if (!(await isAllowed(...launch))) throw new GatewayError('refused', { code: 'game.not.found' })
}
