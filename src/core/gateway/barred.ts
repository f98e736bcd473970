import { type Bar, isBarred } from '#contract/barred.ts'
import type { PublicBrand } from '#contract/brand.ts'
import { type CategoryPreset, categories } from '#contract/categories.ts'
import type { OperationId } from '#contract/gateway.ts'
import { type Route, routes } from '#contract/routes.ts'
import type { Gateway } from './client.ts'
import { integer, text } from './decode.ts'
import { GatewayError } from './error.ts'
import { decodeGameType } from './game.ts'

type Entry = Record<string, unknown>
type Call = (id: OperationId, endpoint: string, input: { query?: Entry }) => Promise<unknown>

/** The answers that list games, providers, menus or adverts for them. */
const LISTINGS =
  /^(gameList|hotGames|vendorGameTypes|gameMenus|winnerBoard|(favourite|recent)Games|lotteryList|announcements)$/
const MOST_PAGES = 20

const entryOf = (wire: unknown): Entry => Object(wire)

function holdsBarred(bar: Bar, wire: unknown, asked: Entry = {}): boolean {
  const entry = { ...asked, ...entryOf(wire), ...entryOf(entryOf(wire).vo) }
  const classes = [entry.classification, entry.key, asked.gameClassify].map(text).join()
  return isBarred(bar, {
    type: decodeGameType(entry.gameType) ?? (entry.nodeId ? 'RNG' : undefined),
    provider: text(entry.vassalage) ?? text(entry.vendor),
    classifications: classes.split(/\s*,\s*/),
  })
}

function advertisesBarred(bar: Bar, wire: unknown): boolean {
  const { linkage, groupName } = entryOf(wire)
  const [path = '', search] = (text(linkage) ?? '').split('?')
  const screen = path.split('/').filter(Boolean).at(-1) ?? ''
  const query = Object.fromEntries(new URLSearchParams(search))
  const linked = { gameType: query.type ?? 'RNG', vassalage: query.provider, ...query }
  return (
    (!!search && path.startsWith('/m/') && holdsBarred(bar, {}, linked)) ||
    bar.categories.some((name) => groupName === `m_${name.toLowerCase()}`) ||
    Object.values<Route>(routes).some(
      ({ category, path, aliases = [] }) =>
        category && bar.categories.includes(category) && [path, ...aliases].includes(screen),
    )
  )
}

function sift(bar: Bar, answer: unknown, asked?: Entry): unknown {
  if (!answer || typeof answer !== 'object') return answer
  const value = { ...entryOf(answer) }
  for (const [key, items] of Object.entries(value)) {
    if (!Array.isArray(items)) continue
    const kept = items.filter((it) => !holdsBarred(bar, it, asked) && !advertisesBarred(bar, it))
    const total = integer(value.totalCount)
    if (total) value.totalCount = total - (items.length - kept.length)
    value[key] = kept.map((item) => {
      const { gameClassify, ...rest } = entryOf(item)
      if (!Array.isArray(gameClassify)) return item
      return { ...rest, gameClassify: gameClassify.filter((it) => !holdsBarred(bar, it, rest)) }
    })
  }
  return value
}

/** A launch names no classification, so the gateway is asked whether the game has a barred one. */
async function isClassified(gateway: Gateway, bar: Bar, game: Entry): Promise<boolean> {
  for (const name of bar.categories) {
    const { type, classification }: CategoryPreset = categories[name]
    for (let pageNo = 1; classification && pageNo <= MOST_PAGES; pageNo++) {
      const { merchantCode: merchant, language } = gateway
      const query = { merchant, language, platform: 'html5', pageNo, pageSize: 100 }
      const { games, totalPages } = entryOf(
        await (gateway.call as Call)('gameList', 'GET /wps/relay/GCSGAME_gameList', {
          query: { ...query, gameType: type, gameClassify: classification },
        }),
      )
      if ([games].flat().some((each) => text(entryOf(each).nodeId) === game.nodeId)) return true
      if (pageNo >= (integer(totalPages) ?? 1)) break
    }
  }
  return false
}

/**
 * The gateway as a brand's market allows it: barred games are in no answer, and do not launch.
 * It works on the wire, beneath every decoder, so that no screen has to remember the rule.
 */
export function withoutBarred(gateway: Gateway, { rules, vendors }: PublicBrand): Gateway {
  const bar = { categories: rules.barredCategories, vendors }
  if (bar.categories.length === 0) return gateway
  const call: Call = async (id, endpoint, input) => {
    const { query = {} } = input
    const isLaunch = id === 'launchGame' || id === 'launchSocialGame'
    if (isLaunch && (holdsBarred(bar, query) || (await isClassified(gateway, bar, query)))) {
      throw new GatewayError('refused', { code: 'game.not.found' })
    }
    const answer = await (gateway.call as Call)(id, endpoint, input)
    return LISTINGS.test(id) ? sift(bar, answer, query) : answer
  }
  return { ...gateway, call: call as Gateway['call'] }
}
