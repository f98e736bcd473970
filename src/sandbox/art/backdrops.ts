import { dot, flat, glow } from './pen.ts'
import * as arenas from './scenery/arenas.ts'
import * as landscapes from './scenery/landscapes.ts'
import * as lights from './scenery/lights.ts'
import type { Stage } from './scenery/stage.ts'
import { box } from './shapes.ts'
import { radial } from './svg.ts'

const sceneries = { ...landscapes, ...lights, ...arenas }

export type Backdrop = keyof typeof sceneries

export function backdrop(name: Backdrop, stage: Stage): string {
  const {
    width,
    height,
    x,
    y,
    palette: [light, bright, deep, dark],
  } = stage
  return (
    flat(box(0, 0, width, height), dark) +
    dot(
      x,
      y - 30,
      Math.max(height * 0.85, width * 0.72),
      radial(`${bright}@.12`, `${deep}@.56`, dark),
    ) +
    sceneries[name](stage) +
    glow(x, y, 150, light, 0.85)
  )
}
