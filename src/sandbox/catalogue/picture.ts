import type { Motif } from '#sandbox/art/addresses.ts'
import { cast } from '#sandbox/art/casting.ts'
import { chanceFrom } from '#sandbox/art/chance.ts'

const pictures = new Map<string, Motif>()

/** The motif at the centre of the art for a name. */
export function pictureOf(name: string): Motif {
  const picture = pictures.get(name) ?? cast(name, 'RNG', chanceFrom(name)).hero
  pictures.set(name, picture)
  return picture
}
