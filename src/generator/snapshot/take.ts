import type { Brand, PublicBrand } from '#contract/brand.ts'
import type { Category } from '#contract/categories.ts'
import { type Selection, selectionKey } from '#contract/curated.ts'
import { noFeed } from '#contract/feed.ts'
import type { Snapshot } from '#contract/lobby.ts'
import type { Language } from '#contract/locales.ts'
import { withoutBarred } from '#gateway/barred.ts'
import { listCategory } from '#gateway/categories.ts'
import { createGateway, type Gateway } from '#gateway/client.ts'
import { isEmptyCategory } from '#gateway/empty-category.ts'
import { isAbsent } from '#gateway/error.ts'
import { listProviders } from '#gateway/games.ts'
import { listGameMenus } from '#gateway/menus.ts'
import { getSignUpRules } from '#gateway/sign-up.ts'
import type { Place } from '#generator/config/fault.ts'
import {
  curatedWarnings,
  type Entries,
  idsOf,
  lookUp,
  namedParts,
  selectionsOf,
} from './curated.ts'
import { feedSnapshot, type TakenFeed, takeFeed } from './feed.ts'

export interface Taken {
  /** The parts that arrived. */
  snapshot: Snapshot
  /** Why the others did not. */
  failures: Error[]
}

/** A call that the platform does not have is no failure: there is nothing to show for it. */
function ifAbsent<Part>(nothing: Part) {
  return (error: unknown): Part => {
    if (!isAbsent(error)) throw error
    return nothing
  }
}

/** A guest's client for the gateway at `base`. */
export function guestGateway(
  brand: PublicBrand,
  language: Language,
  { base, adapter, fetch }: { base: string; adapter?: string; fetch?: typeof globalThis.fetch },
): Gateway {
  return createGateway({
    settings: { ...brand.gateway, base, adapter },
    origin: new URL(base).origin,
    merchantCode: brand.merchantCode,
    currency: brand.currency,
    timeZone: brand.timeZone,
    language,
    fetch,
  })
}

/** A guest's gateway to a sandbox in this process. */
export const sandboxGateway = (
  brand: PublicBrand,
  language: Language,
  sandbox: (request: Request) => Promise<Response>,
) =>
  guestGateway(brand, language, {
    base: 'http://localhost/wps',
    fetch: (input, init) => sandbox(new Request(input, init)),
  })

/** Reads a brand's public lobby under its rules, each part through the gateway given for it. */
export async function takeSnapshot(
  brand: PublicBrand,
  gatewayFor: (part: string) => Gateway,
  time: number,
  selections: Selection[] = [],
): Promise<Taken> {
  const through = (part: string) => withoutBarred(gatewayFor(part), brand)
  const providers = listProviders(through('providers'))
  const pageSize = brand.pageSizes.list
  const empty = new Set<Category>()

  async function categoryPart(category: Category) {
    const gateway = through(category)
    const list = await listCategory(
      gateway,
      brand,
      category,
      { page: 1, pageSize },
      () => providers,
    )
    if (await isEmptyCategory(gateway, category, list)) empty.add(category)
    return { [`list:${category}`]: { ...list, items: list.items.slice(0, pageSize) } }
  }

  async function selectionPart(selection: Selection) {
    const key = selectionKey(selection)
    const { category, ...query } = selection
    const first = { ...query, page: 1 }
    const { items } = await listCategory(through(key), brand, category, first, () => providers)
    return { [key]: items.slice(0, query.pageSize) }
  }

  const parts = await Promise.allSettled([
    providers.catch(ifAbsent([])).then((providers) => ({ providers })),
    takeFeed(through)
      .catch(ifAbsent<TakenFeed>({ feed: noFeed }))
      .then((taken) => feedSnapshot(taken, brand.rules, time)),
    // Lists do without these names, so they are no reason to keep an older lobby.
    listGameMenus(through('menus')).then(
      (menus) => ({ menus }),
      () => ({}),
    ),
    // Nor are these. Without them, the form waits for the browser's own call.
    getSignUpRules(through('signUp')).then(
      (rules) => ({ signUpRules: { ...rules, login: {} } }),
      () => ({}),
    ),
    ...brand.categories.map(categoryPart),
    ...selections.map(selectionPart),
  ])
  return {
    snapshot: Object.assign(
      { empty: brand.categories.filter((category) => empty.has(category)) },
      ...parts.map((part) => ('value' in part ? part.value : {})),
    ),
    failures: parts.flatMap((part) => ('reason' in part ? [part.reason] : [])),
  }
}

export type Warn = (message: string, at?: Place) => void

/** Adds the games that sections name. What they will not get is said once, in the first language. */
export function withNamed(
  snapshot: Snapshot,
  entries: Entries,
  { brand, language, warn }: { brand: Brand; language: Language; warn?: Warn },
): Snapshot {
  if (language === brand.public.languages[0]) {
    for (const fault of curatedWarnings(brand, entries, snapshot)) warn?.(fault.message, fault)
  }
  return { ...snapshot, ...namedParts(brand, entries) }
}

/** Whether this language's snapshot carries the games for a brand's pages, in all its languages. */
export const hasCatalogues = ({ public: brand }: Brand, language: Language) =>
  !!brand.seo && language === brand.defaultLanguage

/** A demo brand's lobby, from a sandbox in this process. No request leaves it. */
export async function demoSnapshot(
  brand: Brand,
  language: Language,
  sandbox: (request: Request) => Promise<Response>,
  warn?: Warn,
): Promise<Snapshot> {
  const gatewayIn = (tag: Language) => sandboxGateway(brand.public, tag, sandbox)
  const gateway = gatewayIn(language)
  const { snapshot, failures } = await takeSnapshot(
    brand.public,
    () => gateway,
    brand.at ?? Date.now(),
    selectionsOf(brand),
  )
  // The sandbox is ours, so a failure is a bug, and skeletons would only hide it.
  if (failures[0]) throw failures[0]
  const entries = await lookUp(gateway, brand.public, idsOf(brand))
  const named = withNamed(snapshot, entries, { brand, language, warn })
  if (!hasCatalogues(brand, language)) return named
  const { takeCatalogues } = await import('./catalogue.ts')
  return { ...named, catalogues: (await takeCatalogues(brand.public, gatewayIn)).catalogues }
}
