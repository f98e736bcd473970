import type { Material } from './materials.ts'
import * as beasts from './motifs/beasts.ts'
import * as energy from './motifs/energy.ts'
import * as legends from './motifs/legends.ts'
import * as lottery from './motifs/lottery.ts'
import * as riches from './motifs/riches.ts'
import * as sea from './motifs/sea.ts'
import * as sport from './motifs/sport.ts'
import * as symbols from './motifs/symbols.ts'
import * as table from './motifs/table.ts'
import * as wheels from './motifs/wheels.ts'
import type { Motif } from './names.ts'
import { at, type Drawing, flat, sparkle, stretch } from './pen.ts'
import { oval } from './shapes.ts'
import { type Picture, radial, shared } from './svg.ts'

const drawings: Record<Motif, Drawing> = {
  ...beasts,
  ...energy,
  ...legends,
  ...lottery,
  ...riches,
  ...sea,
  ...sport,
  ...symbols,
  ...table,
  ...wheels,
}

export interface Look {
  tint?: Material | undefined
  variant?: number
}

/** Motifs seen from the side. Their variants face the other way. */
const profiles: readonly Motif[] = ['fish', 'koi', 'puffer', 'shark', 'rooster', 'rocket']

/** A motif centred on a point. At scale 1 it is about 200 units across. */
export function place(
  motif: Motif,
  x: number,
  y: number,
  scale: number,
  turn = 0,
  look: Look = {},
): string {
  const drawing = shared(drawings[motif](look.tint, look.variant))
  return at(
    x,
    y,
    scale,
    look.variant && profiles.includes(motif) ? stretch(-1, 1, drawing) : drawing,
    turn,
  )
}

/** One motif as a square picture with a transparent background. */
export const motifPicture = (motif: Motif): Picture => ({
  width: 160,
  height: 160,
  scene: place(motif, 80, 80, 0.76),
})

/** The group that fills one half of a wide picture, around the origin. */
export const motifGroup = (hero: Motif, left: Motif, right: Motif, prop: Motif): string =>
  flat(oval(0, 146, 200, 34), radial('#000/.6', '#000/0')) +
  place(prop, -138, -112, 0.25, -24) +
  place(prop, 150, -124, 0.32, 20) +
  place(prop, 176, -24, 0.18, -40) +
  place(prop, -70, -166, 0.14, 30) +
  place(hero, 0, -10, 1.46, -3) +
  place(left, -112, 98, 0.64, -10) +
  place(right, 118, 94, 0.7, 8) +
  sparkle(-158, -20, 14) +
  sparkle(84, -158, 16) +
  sparkle(16, 156, 10)
