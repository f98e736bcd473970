import { blue, gold, green, pink, teal } from '#sandbox/art/materials.ts'
import { at, dot, flat, glow, line } from '#sandbox/art/pen.ts'
import { oval } from '#sandbox/art/shapes.ts'
import { linear, radial, shared, spherical } from '#sandbox/art/svg.ts'
import { rays } from './lights.ts'
import { type Scenery, scatter, wings } from './stage.ts'

export const underwater: Scenery = (stage) => {
  const [light, bright, deep, night] = stage.palette
  return (
    at(
      stage.x,
      0,
      1,
      flat(
        'M-90 0h36l-70 340h-80zM-24 0h44l24 360h-96zM54 0h30l120 320h-70z',
        linear(`${light}/.5`, `${light}/0`),
      ),
    ) +
    wings(
      stage,
      flat('M30 230Q60 110 110 120Q130 60 190 80Q300 150 620 110V260z', deep) +
        flat(
          'M124 170Q96 110 122 60T118-40Q150 10 136 64T140 170M146 170Q136 90 160 50T164-10Q186 40 166 90T162 170',
          linear(teal[1], night),
        ) +
        line('M108 160V104M108 132Q88 126 88 100M108 120Q126 114 126 90', pink[1], 9, 0.8),
    ) +
    scatter(stage, 5, (x, y, size) =>
      at(x, y, 0.6 + size, shared(flat('M-14 0Q0-10 10-1L17-6V6L10 1Q0 10-14 0', deep, 0.55))),
    ) +
    scatter(stage, 11, (x, y, size) =>
      at(
        x,
        y,
        0.3 + size,
        shared(dot(0, 0, 10, radial(`${bright}/0@.5`, `${light}/.8`)) + dot(-3, -4, 2, '#fff')),
      ),
    )
  )
}

export const temple: Scenery = (stage) => {
  const [light, , deep, night] = stage.palette
  const roof = shared(
    flat('M0-22Q14 2 44-2Q36 14 22 14V40H-22V14Q-36 14-44-2Q-14 2 0-22', night) +
      flat('M-12 20h8v12h-8zM4 20h8v12H4z', gold[1]),
  )
  const cloud = shared(
    flat(
      'M-50 12a13 13 0 0 1 14-18a20 20 0 0 1 36-8a16 16 0 0 1 26 10Q44 4 60 12z',
      linear(`${light}/.7`, `${light}/.05`),
    ),
  )
  return (
    dot(stage.x, stage.y - 8, 122, linear(`${light}/.75`, `${light}/0`)) +
    wings(
      stage,
      flat('M0 130L70 30L110 70L190-20L300 90L400 20L620 130V260H0z', deep, 0.8) +
        at(132, -20, 0.7, roof) +
        at(132, 18, 0.9, roof) +
        at(132, 64, 1.15, roof) +
        at(112, -116, 1, cloud) +
        at(260, -70, 1.4, cloud),
    )
  )
}

const stars: Scenery = (stage) =>
  scatter(stage, 26, (x, y, size) => dot(x, y, 0.6 + size * 1.4, '#fff'))

export const night: Scenery = (stage) => {
  const [light, bright, deep, dark] = stage.palette
  return (
    stars(stage) +
    dot(stage.x + 14, stage.y - 24, 108, linear(`${light}/.8`, `${bright}/0`)) +
    wings(
      stage,
      flat('M0 110L56 50L84 70L140-14L200 60L280 10L400 90L620 30V260H0z', linear(deep, dark)) +
        flat('M140-14L116 22L134 14L142 30L152 12L168 20z', light, 0.6) +
        flat('M128 30l20 44h-10l20 40h-12l24 50H86l24-50H98l20-40h-10z', dark),
    )
  )
}

export const space: Scenery = (stage) => {
  const {
    x,
    y,
    palette: [light, bright, deep],
  } = stage
  return (
    glow(x - 110, y - 100, 150, pink[1], 0.5) +
    glow(x + 120, y + 50, 150, blue[1], 0.6) +
    stars(stage) +
    at(
      x,
      y,
      1,
      line(oval(0, 0, 170, 58), light, 2, 0.5) + line(oval(0, 0, 210, 84), light, 1, 0.3),
      -24,
    ) +
    dot(x + 70, y - 138, 22, spherical(light, bright, deep))
  )
}

export const desert: Scenery = (stage) => {
  const [light, bright, deep, dark] = stage.palette
  return (
    rays(stage) +
    dot(stage.x, stage.y - 10, 112, linear(`${light}/.9`, `${bright}/0`)) +
    wings(
      stage,
      flat('M30 100L124-6L230 100z', deep) +
        flat('M124-6L230 100H146z', dark, 0.6) +
        flat('M0 104Q120 60 260 100T620 90V260H0z', linear(bright, dark)),
    )
  )
}

export const jungle: Scenery = (stage) => {
  const frond = shared(
    flat(
      'M0 0Q-40-50-130-16l26 4l-14 12l30-2l-10 16l30-8l-4 18l28-16l4 14z',
      linear(green[1], green[3]),
    ) + line('M0 0Q-50-26-112-16', green[3], 2, 0.6),
  )
  return (
    rays(stage) +
    wings(
      stage,
      at(176, -170, 1.1, frond, -20) +
        at(180, -130, 0.8, frond, -50) +
        at(180, 110, 1, frond, 56) +
        at(186, 130, 1.1, frond, 14),
    )
  )
}
