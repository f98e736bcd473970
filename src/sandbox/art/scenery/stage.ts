import type { Chance } from '#sandbox/art/chance.ts'
import type { Palette } from '#sandbox/art/palettes.ts'
import { at, pair, times } from '#sandbox/art/pen.ts'

/** A picture's size, and the point where its hero stands. */
export interface Stage {
  width: number
  height: number
  x: number
  y: number
  palette: Palette
  chance: Chance
}

export type Scenery = (stage: Stage) => string

export const scatter = (
  { width, height, chance }: Stage,
  count: number,
  draw: (x: number, y: number, size: number) => string,
) =>
  times(count, (i) =>
    draw(
      ((i + chance.between(0, 1)) / count) * width,
      chance.between(0, height * 0.8),
      chance.between(0, 1),
    ),
  )

/** Scenery that is drawn once for the right of the hero and reflected to the left. */
export const wings = ({ x, y }: Stage, drawing: string) => at(x, y, 1, pair(drawing))
