import { gold, pink, teal } from '#sandbox/art/materials.ts'
import { at, dashes, dot, flat, line, times } from '#sandbox/art/pen.ts'
import { box, burst, oval, slices } from '#sandbox/art/shapes.ts'
import { linear, radial, shared } from '#sandbox/art/svg.ts'
import { type Scenery, scatter } from './stage.ts'

export const rays: Scenery = ({ x, y, palette: [light] }) =>
  at(x, y, 1, flat(slices(380, 28, 2), radial(`${light}/.7`, `${light}/0`)), 6)

export const bokeh: Scenery = (stage) =>
  scatter(stage, 16, (x, y, size) =>
    at(
      x,
      y,
      0.3 + size,
      shared(
        dot(
          0,
          0,
          26,
          radial(`${stage.palette[0]}/.12`, `${stage.palette[0]}/.3@.85`, `${stage.palette[0]}/0`),
        ),
      ),
    ),
  )

export const marquee: Scenery = (stage) =>
  rays(stage) +
  at(
    stage.x,
    stage.y,
    1,
    line(oval(0, 0, 138), stage.palette[3], 24, 0.6) +
      line(oval(0, 0, 150) + oval(0, 0, 126), gold[1], 2.5) +
      dashes(oval(0, 0, 138), `${gold[1]}55`, 17, '0 27.1') +
      dashes(oval(0, 0, 138), gold[0], 8, '0 27.1'),
  )

export const neon: Scenery = (stage) => {
  const {
    x,
    y,
    palette: [light, , , dark],
  } = stage
  const frame = burst(3, 142, 142)
  return at(
    x,
    y,
    1,
    flat(box(-620, 70, 1240, 200), linear(dark, `${dark}/.3`)) +
      line(
        `${times(17, (i) => `M${(i - 8) * 36} 70L${(i - 8) * 130} 240`)}M-620 70H620M-620 86H620M-620 112H620M-620 152H620`,
        light,
        1.5,
        0.45,
      ) +
      line(frame, teal[1], 16, 0.2) +
      line(frame, teal[0], 4) +
      line(burst(3, 166, 166), pink[1], 3, 0.8),
  )
}

export const harlequin: Scenery = (stage) =>
  at(
    stage.x,
    stage.y,
    1,
    times(6, (i) =>
      dashes(`M${-400 + (i % 2) * 60} ${i * 60 - 150}H400`, `${stage.palette[0]}22`, 60, '60 60'),
    ),
    45,
  ) +
  at(
    stage.x,
    stage.y,
    1,
    flat(burst(16, 156, 112), radial(stage.palette[0], `${stage.palette[0]}/.1`)),
  )
