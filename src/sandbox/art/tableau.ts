import { place } from './motifs.ts'
import type { Motif } from './names.ts'
import { flat, sparkle } from './pen.ts'
import { oval } from './shapes.ts'
import { radial } from './svg.ts'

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
