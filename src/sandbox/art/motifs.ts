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
import { at, type Drawing, stretch } from './pen.ts'
import { shared, svgDocument } from './svg.ts'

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

/** One motif as a square document with a transparent background. */
export const motifSvg = (motif: Motif): string => svgDocument(160, 160, place(motif, 80, 80, 0.76))
