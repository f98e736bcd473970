import type { Motif } from '#sandbox/art/addresses.ts'
import { cast } from '#sandbox/art/casting.ts'
import { seededRandom } from '#sandbox/art/random.ts'

const pictures = new Map<string, Motif>()

/** The motif at the centre of the art for a name. */
export function pictureOf(name: string): Motif {
  const picture = pictures.get(name) ?? cast(name, 'RNG', seededRandom(name)).hero
  pictures.set(name, picture)
  return picture
}
