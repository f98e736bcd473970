import type { Motif } from '#sandbox/art/addresses.ts'
import { pictureOf } from '#sandbox/art/casting.ts'
import type { CatalogueGame } from '#sandbox/catalogue/catalogue.ts'

/** Six to a set, each of its own shape and colour, so that a line reads at a glance. */
const classic: Motif[] = ['seven', 'gem', 'bell', 'clover', 'grapes', 'cherry']
const sea: Motif[] = ['chest', 'shark', 'octopus', 'puffer', 'crab', 'fish']
const table: Motif[] = ['crown', 'gem', 'roulette', 'cards', 'dice', 'chip']
const field: Motif[] = ['trophy', 'gem', 'star', 'football', 'basketball', 'tennis']

const sets: Partial<Record<CatalogueGame['type'], Motif[]>> = {
  FISH: sea,
  LIVE: table,
  PVP: table,
  SPORTS: field,
}

/** By rank. The game's own subject pays most. */
export function symbolsOf({ name, type }: CatalogueGame): Motif[] {
  const set = sets[type] ?? classic
  const hero = pictureOf(name)
  const rest = set.includes(hero) ? set.filter((motif) => motif !== hero) : set.slice(1)
  return [hero, ...rest]
}
