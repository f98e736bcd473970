import { defaultVendors } from '#contract/categories.ts'
import { gameArt } from '#sandbox/art/addresses.ts'
import { bigOperator, picker } from '#sandbox/scale.ts'
import type { Catalogue } from './catalogue.ts'
import { freshName } from './naming.ts'
import { classify, seedCatalogue } from './seed.ts'
import { shelves } from './shelves.ts'

const studios = ['Studios', 'Gaming', 'Play', 'Works', 'Labs', 'Interactive'].map(
  (word) => `{place} ${word}`,
)
const shapes = ['{place} {subject}', '{subject} of {place}', '{place} {subject} {ending}']

/** The site finds these shelves by their providers' codes, so they take no others. */
const listed = new Set<readonly string[]>(Object.values(defaultVendors))

/** The demo's games under their usual ids, and then more of the same mix. */
export function scaledCatalogue(scale: number): Catalogue {
  const { games, providers } = seedCatalogue()
  const pick = picker(1)
  const taken = new Set([...games, ...providers].map(({ name }) => name))
  const mix = shelves.flatMap((shelf) => {
    const growing = {
      ...shelf,
      providers: [...new Set(shelf.providers)],
      isOpen: !listed.has(shelf.providers),
      subjects: shelf.subjects.split(/,\s*|\|/),
      shapes: [...shelf.shapes, ...shapes],
    }
    return Array.from({ length: shelf.count }, () => growing)
  })

  const open = mix.filter(({ isOpen }) => isOpen)
  while (providers.length < bigOperator.providers * scale) {
    const name = freshName(pick, studios, [], taken)
    const code = name.toUpperCase().replace(' ', '_')
    providers.push({ code, name, hot: providers.length % 20 === 0 })
    pick(open).providers.push(code)
  }

  while (games.length < bigOperator.games * scale) {
    const shelf = pick(mix)
    const { type } = shelf
    const index = shelf.count++
    const name = freshName(pick, shelf.shapes, shelf.subjects, taken)
    const classifications = classify(shelf, name, index)
    games.push({
      id: String(10_001 + games.length),
      name,
      provider: shelf.providers[index % shelf.providers.length] ?? '',
      type,
      classifications,
      image: gameArt({ name, type, classifications }),
      hot: games.length % 100 === 0,
      isNew: games.length % 13 === 4,
      minBet: pick([1, 1, 2, 5, 10]),
      lines: type === 'RNG' ? pick([1, 9, 20, 25, 40, 50]) : 0,
    })
  }
  return { games, providers }
}
