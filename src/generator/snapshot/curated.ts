// The games that a brand's sections name. No call gives a game by its id, so the list is searched.
import type { Brand, PublicBrand } from '#contract/brand.ts'
import { type CategoryPreset, categories } from '#contract/categories.ts'
import { type Selection, selectionKey } from '#contract/curated.ts'
import type { GameQuery, Snapshot } from '#contract/lobby.ts'
import { type Entry, entryOf, holdsBarred } from '#gateway/barred.ts'
import type { Gateway } from '#gateway/client.ts'
import { text } from '#gateway/decode.ts'
import { decodeGame } from '#gateway/game.ts'
import { listGames } from '#gateway/games.ts'
import { type Fault, warningAt } from '#generator/config/fault.ts'
import { closest, quote } from '#generator/config/wording.ts'

/** By id, as the gateway lists them, so that each build applies its own rules. `null` if it does not. */
export type Entries = Map<string, Entry | null>

/** The most that the contract allows. */
const PAGE_SIZE = 200
const MOST_PAGES = 250
const PAGES_AT_ONCE = 4

export const idsOf = ({ curated = [] }: Brand) => [
  ...new Set(curated.flatMap((it) => ('id' in it ? it.id : []))),
]

export function selectionsOf({ curated = [] }: Brand): Selection[] {
  const all = curated.flatMap((it) => ('selection' in it ? it.selection : []))
  return [...new Map(all.map((it) => [selectionKey(it), it])).values()]
}

/** Reads a list until it has shown all of `ids`, or ends. */
export async function findEntries(
  gateway: Gateway,
  ids: string[],
  filter: Partial<GameQuery> = {},
) {
  const found = new Map<string, Entry>()
  const seen = new Set<string>()
  const watched: Gateway = {
    ...gateway,
    async call(id, endpoint, input) {
      const answer = await gateway.call(id, endpoint, input)
      for (const entry of [entryOf(answer).games].flat().map(entryOf)) {
        const id = text(entry.nodeId) ?? ''
        if (ids.includes(id)) found.set(id, entry)
      }
      return answer
    },
  }
  let [read, pages] = [0, 1]
  while (found.size < ids.length && read < Math.min(pages, MOST_PAGES)) {
    const length = Math.min(PAGES_AT_ONCE, pages - read, MOST_PAGES - read)
    const lists = await Promise.all(
      Array.from({ length }, () =>
        listGames(watched, { ...filter, page: ++read, pageSize: PAGE_SIZE }),
      ),
    )
    const before = seen.size
    for (const { id } of lists.flatMap(({ items }) => items)) seen.add(id)
    // A platform that ignores the page's number would give the same games for ever.
    if (seen.size === before) break
    const { items = [], total, pages: counted = 0 } = lists.at(-1) ?? {}
    // Without counts, a page that the platform cut at 100 may have a next.
    pages = Math.max(counted, total === undefined && items.length >= 100 ? read + 1 : 0)
  }
  return found
}

const providersIn = (entries: (Entry | null | undefined)[]) => [
  ...new Set(entries.flatMap((entry) => text(entry?.vassalage) ?? [])),
]

/** Where entries do not name their classifications, the barred lists tell. */
async function classify(gateway: Gateway, { rules }: PublicBrand, found: Map<string, Entry>) {
  const unsure = new Map([...found].filter(([, it]) => typeof it.classification !== 'string'))
  const isEachNamed = unsure.values().every((entry) => text(entry.vassalage))
  const providers = isEachNamed ? providersIn([...unsure.values()]) : undefined
  for (const name of rules.barredCategories) {
    const { type, classification }: CategoryPreset = categories[name]
    if (!classification) continue
    const barred = await findEntries(gateway, [...unsure.keys()], {
      type,
      classification,
      providers,
    })
    for (const id of barred.keys()) found.set(id, { ...found.get(id), classification })
  }
}

/**
 * Finds games by id. `leads` are the entries of another language: with them only those games'
 * providers are asked, and a game that is not there is not looked for again.
 */
export async function lookUp(
  gateway: Gateway,
  brand: PublicBrand,
  ids: string[],
  leads: Entries = new Map(),
): Promise<Entries> {
  const led = ids.filter((id) => leads.get(id))
  const providers = providersIn(led.map((id) => leads.get(id)))
  const unknown = ids.filter((id) => !leads.has(id))
  const found = await (unknown.length > 0
    ? findEntries(gateway, [...led, ...unknown])
    : findEntries(gateway, led, { providers }))
  await classify(gateway, brand, found)
  return new Map(ids.map((id) => [id, found.get(id) ?? leads.get(id) ?? null]))
}

const isBarred = ({ rules, vendors }: PublicBrand, entry: Entry) =>
  holdsBarred({ categories: rules.barredCategories, vendors }, entry)

export function gameIn(entry: Entry | null | undefined) {
  try {
    return decodeGame(entry as Parameters<typeof decodeGame>[0])
  } catch {
    // As in any list, an entry that cannot be read is left out.
    return undefined
  }
}

/** The named games that the brand may show. */
export function namedParts(brand: Brand, entries: Entries): Snapshot {
  const parts = idsOf(brand).flatMap((id) => {
    const entry = entries.get(id)
    const game = entry && !isBarred(brand.public, entry) && gameIn(entry)
    return game ? [[`game:${id}`, game]] : []
  })
  return Object.fromEntries(parts)
}

function emptyFix({ provider }: Selection, { providers = [] }: Snapshot): string {
  const isKnown = !provider || providers.some(({ code }) => code === provider)
  const codes = new Map(
    providers.flatMap(({ code, name }) => [[name, code] as const, [code, code]]),
  )
  const likely = isKnown ? undefined : codes.get(closest(provider, [...codes.keys()]) ?? '')
  return likely ? `Did you mean the provider ${quote(likely)}?` : 'Check its filters.'
}

/** What the sections ask for and will not get. Nothing is said of what could not be looked up. */
export function curatedWarnings(brand: Brand, entries: Entries, snapshot: Snapshot = {}): Fault[] {
  const source = brand.gatewayUrl ? 'the platform' : 'the sandbox'
  const renew = brand.gatewayUrl ? ' If the game is new, build with --refresh.' : ''
  return (brand.curated ?? []).flatMap(({ key, at, ...wanted }) => {
    if ('selection' in wanted) {
      if (snapshot[selectionKey(wanted.selection)]?.length !== 0) return []
      const fix = emptyFix(wanted.selection, snapshot)
      return warningAt(at, `${key} selects no game of ${source}, so it is not shown. ${fix}`)
    }
    const entry = entries.get(wanted.id)
    const skipped = (why: string) => warningAt(at, `${key} is ${quote(wanted.id)}, ${why}`)
    if (entry && isBarred(brand.public, entry)) {
      return skipped('a game that is barred for this brand, so it is skipped. Remove it.')
    }
    if (entry === undefined || gameIn(entry)) return []
    return skipped(`which is no game of ${source}, so it is skipped. Correct or remove it.${renew}`)
  })
}
