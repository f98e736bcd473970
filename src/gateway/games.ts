import { spellingsOf } from '#contract/fold.ts'
import type { Schema } from '#contract/gateway.ts'
import type { Game, GameQuery, Paged, Provider, Winner } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import {
  address,
  amount,
  count,
  fields,
  flag,
  list,
  oneOf,
  optionalList,
  required,
  text,
  type Wire,
} from './decode.ts'
import { decodeGame, decodeOffer, imgSize, readableName } from './game.ts'
import { pageOf } from './paging.ts'

export interface Minimums {
  /** In major units. */
  minBet?: number
  minLine?: number
}

/** The hot list comes whole and is filtered by the site, which needs the classifications for that. */
export interface HotGame extends Game {
  classifications?: string[]
}

/** Abort `signal` when a newer query replaces this one, so that a slow answer cannot win. */
export async function listGames(
  gateway: Gateway,
  query: GameQuery & Minimums,
  signal?: AbortSignal,
): Promise<Paged<Game>> {
  const names = query.name ? spellingsOf(query.name) : [undefined]
  const lists = names.map((name) => listSpelt(gateway, { ...query, name }, signal))
  return (await Promise.all(lists)).reduce(together)
}

/** The same page for two spellings. A platform that reads them alike gives the same games twice. */
function together(one: Paged<Game>, other: Paged<Game>): Paged<Game> {
  const [longer, shorter] = one.pages < other.pages ? [other, one] : [one, other]
  const added = shorter.items.filter(({ id }) => !longer.items.some((game) => game.id === id))
  if (added.length < shorter.items.length) return longer
  return {
    ...longer,
    // Asked for a page past its last, a platform may repeat the last.
    items: shorter.page > shorter.pages ? longer.items : [...longer.items, ...added],
    total: longer.total === undefined ? undefined : longer.total + (shorter.total ?? 0),
  }
}

async function listSpelt(
  gateway: Gateway,
  query: GameQuery & Minimums,
  signal?: AbortSignal,
): Promise<Paged<Game>> {
  const { type, providers, page, pageSize } = query
  // The gateway would read an empty list as no filter, and answer with every provider's games.
  if (providers?.length === 0) return { items: [], page, pages: 0, total: 0 }
  const value = fields(
    await gateway.call('gameList', 'GET /wps/relay/GCSGAME_gameList', {
      query: {
        merchant: gateway.merchantCode,
        platform: 'html5',
        language: gateway.language,
        pageNo: page,
        pageSize,
        gameType: type,
        gameName: query.name,
        vassalage: providers?.join(),
        gameClassify: query.classification,
        minBet: query.minBet,
        minLine: query.minLine,
        isNew: query.onlyNew ? 1 : undefined,
        imgSize,
      },
      signal,
    }),
  )
  const items = list(value.games, (game) => decodeGame(fields(game), type))
  return pageOf(value, items, query)
}

export function decodeHotGame(entry: Wire<Schema<'Game'>>): HotGame {
  const game = fields(entry)
  return { ...decodeGame(game), classifications: text(game.classification)?.split(/\s*,\s*/) }
}

export async function listHotGames(gateway: Gateway, signal?: AbortSignal): Promise<HotGame[]> {
  const value = await gateway.call('hotGames', 'GET /wps/relay/GCSGAME_hotGamesV2', {
    query: { isPlatform: 2, platform: 'html5', language: gateway.language, imgSize },
    signal,
  })
  return list(fields(value).list, decodeHotGame)
}

/** Gives each classification to the providers of its type that it names, or else to the one it came with. */
function classified(
  offers: { offer: Provider; kinds: { key: string; vendors: (string | undefined)[] }[] }[],
): Provider[] {
  const named = new Map<string, Provider>()
  for (const { offer } of offers) {
    for (const name of [offer.account ?? offer.code, offer.code])
      named.set(`${offer.type} ${name}`, offer)
  }
  for (const { offer, kinds } of offers) {
    for (const { key, vendors } of kinds) {
      const owners = vendors.flatMap((name) => named.get(`${offer.type} ${name}`) ?? [])
      for (const { classifications } of owners.length ? owners : [offer]) {
        if (!classifications.includes(key)) classifications.push(key)
      }
    }
  }
  return offers.map(({ offer }) => offer)
}

export async function listProviders(gateway: Gateway): Promise<Provider[]> {
  const value = await gateway.call('vendorGameTypes', 'GET /wps/relay/GCSGAME_vendorGameTypes', {
    query: { typeId: 1, merchantCode: gateway.merchantCode },
  })
  const offers = list(fields(value).content, (entry) => {
    const vendor = fields(entry)
    const { code, type } = decodeOffer(vendor)
    const account = text(vendor.accountTypeName)
    const category = text(vendor.gameCategory)?.toUpperCase() ?? text(vendor.gameType)
    const offer = {
      code: required(code),
      name: readableName(text(vendor.displayName) ?? required(code)),
      type: required(type),
      category: oneOf(category, ['ESPORTS', 'COCKFIGHT', 'INHOUSE'] as const),
      account: account === code ? undefined : account,
      gameCount: count(vendor.gameCount),
      classifications: [],
      whiteIcon: address(vendor.whiteIcon) ?? '',
      blackIcon: address(vendor.blackIcon) ?? '',
      image: address(vendor.mobileLargeIcon) ?? '',
      hot: flag(vendor.isHot),
    }
    const kinds = optionalList(vendor.gameClassify, (each) => {
      const { key, vendors } = fields(each)
      return { key: required(text(key)), vendors: [vendors].flat().map(text) }
    })
    return { offer, kinds }
  })
  return classified(offers)
}

/** Without the winners' names, which are never shown. */
export async function listWinners(
  gateway: Gateway,
): Promise<{ winners: Winner[]; simulated: boolean }> {
  const value = fields(
    await gateway.call('winnerBoard', 'GET /wps/relay/GCSGAME_winnerBoard', {
      query: { gameCategory: 'ALL', limitNum: 20, language: gateway.language, imgSize },
    }),
  )
  const winners = list(value.list, (entry) => {
    const outer = fields(entry)
    const winner = { ...outer, ...(outer.vo && fields(outer.vo)) }
    return {
      game: text(winner.nodeId)
        ? decodeGame(winner, 'RNG')
        : {
            name: text(winner.gameName) ?? text(winner.nodeName) ?? '',
            image: address(winner.iconUrl) ?? address(winner.showIcon) ?? '',
          },
      amount: required(amount(winner.winAmount, gateway.currency)),
    }
  })
  return { winners, simulated: flag(value.simulated) }
}
