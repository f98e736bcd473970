import { type Category, gameTypes } from '#contract/categories.ts'
import { fold } from '#contract/fold.ts'
import type { Provider } from '#contract/lobby.ts'
import { brand } from '#core/page.ts'
import { isIn, presetOf } from '#gateway/categories.ts'
import type { VendorSorting } from '#gateway/menus.ts'

const withoutChoice: (Category | undefined)[] = ['BINGO', 'INHOUSE', 'JACKPOT', 'NEW']

/** Whether a list lets the player choose a provider. One that is a provider's own does not. */
export function hasProviderChoice(category: Category | undefined): boolean {
  return !presetOf(category).provider && !withoutChoice.includes(category)
}

/** The brand's categories that are whole game types, and not selections from one. */
export function typeCategories(): Category[] {
  return brand().categories.filter((category) => gameTypes.some((type) => type === category))
}

const parts: Category[] = ['ESPORTS', 'COCKFIGHT']

/** The brand's category that holds all of a provider's games of one type. */
export function categoryOf(provider: Provider): Category | undefined {
  const own = parts.find((part) => isIn(brand(), part, provider)) ?? provider.type
  return brand().categories.includes(own) ? own : undefined
}

/** A category's providers, each once: in the gateway's order, and beyond that the hot ones first. */
export function providersOf(
  category: Category | undefined,
  all: Provider[],
  sorting: VendorSorting = {},
): Provider[] {
  const merged = new Map<string, Provider>()
  const { type, classification } = presetOf(category)
  // A platform that fills a field in for no provider says nothing by it.
  const wanted = all.some((offer) => offer.classifications.length) && classification
  const counts = all.some((offer) => offer.gameCount)
  for (const offer of all) {
    if (!isIn(brand(), category, offer) || !(type || categoryOf(offer))) continue
    if (wanted && !offer.classifications.includes(wanted)) continue
    if (counts && offer.gameCount === 0) continue
    const first = merged.get(offer.code)
    // Part of a sum would pass for the whole.
    const gameCount = Number(first?.gameCount) + Number(offer.gameCount) || undefined
    merged.set(offer.code, first ? { ...first, gameCount } : offer)
  }
  const order = sorting[category ?? ''] ?? sorting[type ?? ''] ?? []
  const places = new Map(order.map((name, place) => [name, place] as const).reverse())
  const rank = ({ code, account = '', hot }: Provider) =>
    places.get(code) ?? places.get(account) ?? order.length + Number(!hot)
  return [...merged.values()].sort((a, b) => rank(a) - rank(b))
}

/** The providers whose name or code holds a text. */
export function providersNamed(text: string, all: Provider[]): Provider[] {
  const wanted = fold(text)
  return wanted ? all.filter(({ name, code }) => fold(`${name} ${code}`).includes(wanted)) : all
}

/** The offers that a page is built with: those of a category's first providers. */
export function firstOffers(category: Category | undefined, all: Provider[], count: number) {
  const codes = providersOf(category, all).map(({ code }) => code)
  const kept = new Set(codes.slice(0, count))
  const offers = all.filter((offer) => kept.has(offer.code) && isIn(brand(), category, offer))
  return { offers, isWhole: codes.length <= count }
}

export type FirstOffers = ReturnType<typeof firstOffers>
