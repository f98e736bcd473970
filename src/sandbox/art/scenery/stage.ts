import type { Palette } from '#sandbox/art/palettes.ts'
import { at, pair, times } from '#sandbox/art/pen.ts'
import type { Random } from '#sandbox/art/random.ts'

/** A picture's size, and the point where its hero stands. */
export interface Stage {
  width: number
  height: number
  x: number
  y: number
  palette: Palette
  random: Random
}

export type Scenery = (stage: Stage) => string

export const scatter = (
  { width, height, random }: Stage,
  count: number,
  draw: (x: number, y: number, size: number) => string,
) =>
  times(count, (i) =>
    draw(
      ((i + random.between(0, 1)) / count) * width,
      random.between(0, height * 0.8),
      random.between(0, 1),
    ),
  )

/** Scenery that is drawn once for the right of the hero and reflected to the left. */
export const wings = ({ x, y }: Stage, drawing: string) => at(x, y, 1, pair(drawing))
