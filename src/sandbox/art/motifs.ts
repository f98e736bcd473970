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
import type { Motif } from './names.ts'
import { at, type Drawing } from './pen.ts'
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
}

/** A motif centred on a point. At scale 1 it is about 200 units across. */
export const place = (
  motif: Motif,
  x: number,
  y: number,
  scale: number,
  turn = 0,
  tint?: Material,
): string => at(x, y, scale, shared(drawings[motif](tint)), turn)

/** One motif as a square document with a transparent background. */
export const motifSvg = (motif: Motif): string => svgDocument(160, 160, place(motif, 80, 80, 0.76))
