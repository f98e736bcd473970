import { gold, green, wood } from '#sandbox/art/materials.ts'
import { at, dashes, flat, glow, line } from '#sandbox/art/pen.ts'
import { oval } from '#sandbox/art/shapes.ts'
import { across, linear, radial } from '#sandbox/art/svg.ts'
import { bokeh } from './lights.ts'
import { type Scenery, wings } from './stage.ts'

export const felt: Scenery = (stage) => {
  const {
    x,
    y,
    palette: [light, bright, deep, night],
  } = stage
  return (
    wings(
      stage,
      flat(
        'M96-220Q110-60 170 10V-220zM170-220V10Q210-40 230-220z',
        across(`${night}/.1`, `${night}/.7`),
      ),
    ) +
    bokeh(stage) +
    at(
      x,
      y,
      1,
      flat(oval(0, 190, 400, 160), wood[3]) +
        line(oval(0, 196, 390, 154), gold[1], 3) +
        flat(oval(0, 202, 380, 150), radial(bright, `${deep}@.7`, night)) +
        line(oval(0, 206, 320, 130), light, 2, 0.4),
    )
  )
}

export const stadium: Scenery = (stage) => {
  const {
    x,
    y,
    palette: [light, , , night],
  } = stage
  return (
    at(
      x,
      y,
      1,
      flat('M-620-130Q0 90 620-130V260H-620z', night, 0.6) +
        [0, 1, 2, 3]
          .map((row) =>
            dashes(
              `M-620 ${row * 22 - 114}Q0 ${row * 12 + 102} 620 ${row * 22 - 114}`,
              `${light}88`,
              4,
              `0 ${9 + row}`,
            ),
          )
          .join('') +
        flat('M-620 110Q0 20 620 110V260H-620z', linear(green[1], green[2], green[3])) +
        line(`M-620 126Q0 40 620 126M0 84V260${oval(0, 140, 130, 34)}`, '#fff', 2, 0.6),
    ) +
    wings(
      stage,
      flat('M104-112L136-98L40 120L-120 60z', linear('#fff/.4', '#fff/0')) +
        glow(120, -106, 56, light) +
        dashes('M102-120l42 16M98-108l42 16', '#fff', 9, '0 13'),
    )
  )
}
