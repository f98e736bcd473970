import { gameArt } from '#sandbox/art/addresses.ts'
import { pictureOf } from '#sandbox/art/casting.ts'
import type { Catalogue, CatalogueGame } from './catalogue.ts'
import { inventName } from './naming.ts'
import { seedProviders } from './providers.ts'
import { type Shelf, shelves } from './shelves.ts'

const hotCount = 36

/** Every shelf spread evenly over the lobby, so that a list across types is a mix. */
function lobbyOrder() {
  return shelves
    .flatMap((shelf) => {
      const queue = shelf.subjects.split(/,\s*/)
      return Array.from({ length: shelf.count }, (_, index) => ({ shelf, index, queue }))
    })
    .sort((a, b) => (a.index + 0.5) / a.shelf.count - (b.index + 0.5) / b.shelf.count)
}

/** Takes the longest-waiting subject that looks unlike its neighbours, and queues it again. */
function nextSubject(queue: string[], neighbours: (CatalogueGame | undefined)[]): string {
  const shown = neighbours.map((game) => game && pictureOf(game.name))
  const at = queue.findIndex((subject) => !shown.includes(pictureOf(subject)))
  const [subject = ''] = queue.splice(Math.max(at, 0), 1)
  queue.push(subject)
  return subject
}

export function classify(
  shelf: Pick<Shelf, 'classifications'>,
  name: string,
  index: number,
): string[] {
  return Object.entries(shelf.classifications)
    .filter(([, rule]) => (typeof rule === 'number' ? (index + 3) % rule === 0 : rule.test(name)))
    .map(([classification]) => classification)
}

/** No two alike, and not simply the head of each list, which home shows right below. */
function markHot(games: CatalogueGame[]): void {
  const pictures = new Set<string>()
  for (const [index, game] of games.entries()) {
    const picture = pictureOf(game.name)
    if (pictures.size === hotCount || index % 5 !== 0 || pictures.has(picture)) continue
    pictures.add(picture)
    game.hot = true
  }
}

/** The sandbox's invented games and providers. */
export function seedCatalogue(): Catalogue {
  const games: CatalogueGame[] = []
  const taken = new Set<string>()
  for (const { shelf, index, queue } of lobbyOrder()) {
    const { type, providers } = shelf
    const neighbours = [games.at(-1), games.findLast((game) => game.type === type)]
    const name = inventName(shelf, nextSubject(queue, neighbours), taken)
    const classifications = classify(shelf, name, index)
    taken.add(name)
    games.push({
      id: String(10_001 + games.length),
      name,
      provider: providers[index % providers.length] ?? '',
      type,
      classifications,
      image: gameArt({ name, type, classifications }),
      hot: false,
      isNew: games.length % 13 === 4,
      minBet: [1, 1, 2, 5, 10][index % 5] ?? 1,
      lines: type === 'RNG' ? ([1, 9, 20, 25, 40, 50][index % 6] ?? 1) : 0,
    })
  }
  markHot(games)
  return { games, providers: seedProviders() }
}
