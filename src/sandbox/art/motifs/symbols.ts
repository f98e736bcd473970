import {
  blue,
  gold,
  green,
  type Material,
  orange,
  pink,
  purple,
  red,
  steel,
  teal,
  white,
  wood,
} from '#sandbox/art/materials.ts'
import {
  around,
  at,
  cord,
  type Drawing,
  dashes,
  dot,
  flat,
  gloss,
  inked,
  line,
  orb,
  pair,
  plump,
  shade,
  solid,
  sparkle,
  times,
} from '#sandbox/art/pen.ts'
import { box, burst, heart, oval, sevenShape, symmetric } from '#sandbox/art/shapes.ts'
import { across, linear, shared, spherical } from '#sandbox/art/svg.ts'

const plainSeven = (tint: Material) =>
  `<path d="${sevenShape}" fill="${shade(tint)}" stroke="${tint[3]}" stroke-width="8"/>`

export const seven: Drawing = (tint = red) =>
  line(sevenShape, gold[3], 26) +
  at(0, 6, 1, line(sevenShape, gold[3], 26) + line(sevenShape, gold[2], 19)) +
  line(sevenShape, shade(gold), 19) +
  inked(sevenShape, tint) +
  gloss('M-56-72H64V-54Q0-62-56-44z', 0.7) +
  line('M-24 66Q-18 20 10-14', tint[0], 4, 0.6) +
  sparkle(68, -78, 24)

export const reels: Drawing = (tint = red) =>
  cord('M78 34H92V-26', steel, 6) +
  orb(92, -36, 12, red) +
  inked('M-58-44Q-54-84-4-84T50-44z', tint, 4) +
  dashes('M-48-54Q-40-76-4-76T40-54', gold[0], 6, '0 13') +
  at(-4, -60, 1, inked(burst(5, 14, 7), gold, 1)) +
  inked('M-80 44H72L82 74Q82 84 72 84H-80Q-90 84-90 74z', tint, 4) +
  solid(box(-92, -46, 176, 98, 18), gold) +
  flat(box(-82, -36, 156, 78, 10), gold[3]) +
  times(3, (i) =>
    at(
      i * 51 - 55,
      3,
      1,
      shared(
        flat(box(-24, -36, 48, 72, 6), linear('#99b', '#fff@.3', '#fff@.7', '#99b')) +
          at(-1, 0, 0.29, plainSeven(red)),
      ),
    ),
  ) +
  inked(box(-66, 62, 26, 13, 6), blue, 2) +
  inked(box(-32, 62, 26, 13, 6), green, 2) +
  inked(box(8, 61, 52, 15, 7), gold, 2) +
  sparkle(-84, -42, 20)

export const bell: Drawing = () =>
  cord(oval(0, -76, 12), gold, 6) +
  solid(oval(0, 54, 80, 20), gold, 0, '#730') +
  orb(8, 70, 19, gold) +
  solid(
    symmetric('M0-70C40-70 50-40 52-8Q54 26 80 44Q86 56 74 56Q40 44 0 44'),
    gold,
    0,
    across(gold[2], `${gold[0]}@.32`, gold[1], '#b50'),
  ) +
  line('M-58 22Q0 6 58 22M-66 33Q0 17 66 33', '#a50', 3) +
  pair(solid('M2-58Q36-88 48-62Q44-36 2-56', red)) +
  orb(0, -58, 11, red) +
  sparkle(-36, -10, 20)

export const star: Drawing = (tint = gold) =>
  at(
    0,
    6,
    1,
    solid(burst(5, 96, 48), tint, 6) +
      around(5, flat('M0 0V-94L28-39z', tint[2], 0.5) + flat('M0 0V-94L-28-39z', tint[0], 0.45)),
  ) + sparkle(-26, -30, 24)

export const clover: Drawing = () =>
  cord('M0 0Q4 64 34 88', green, 9) +
  at(
    0,
    -6,
    1,
    around(
      4,
      at(
        0,
        -45,
        1.14,
        plump(heart, green) +
          line('M0 30V-8', green[0], 2, 0.7) +
          gloss('M-31-12Q-28-32-12-26Q-24-20-31-12'),
      ),
    ),
    40,
  ) +
  orb(0, -6, 11, gold) +
  sparkle(-52, -54, 18)

const leaf = () =>
  solid('M0 0Q24-34 70-14Q44 22 0 0', green) + line('M6-1Q34-10 58-12', green[2], 2)

export const cherry: Drawing = () =>
  cord('M-44 10Q-30-44 14-76Q14-24 44 18', green, 6) +
  at(12, -72, 1, leaf(), 8) +
  orb(-46, 32, 46, red) +
  orb(42, 44, 48, red) +
  line('M-54 0q10 7 20 1M32 12q10 6 20-1', red[3], 3, 0.6) +
  sparkle(-70, 10, 16)

export const melon: Drawing = () =>
  at(
    0,
    0,
    1,
    solid('M-96-30A96 96 0 0 0 96-30z', green, 7) +
      flat('M-85-30A85 84 0 0 0 85-30z', '#efc') +
      flat('M-77-32A77 76 0 0 0 77-32z', linear('#f77', '#e13')) +
      inked('M-94-31L-80-44H82L94-31z', ['#fbb', '#f88', '#f56', red[3]], 2) +
      times(7, (i) =>
        at(0, -30, 1, shared(flat('M0 40q9 16 0 17q-9-1 0-17', '#301')), i * 23 - 69),
      ) +
      gloss('M-68-26H20Q-30-16-56 10z', 0.45),
    -20,
  ) + sparkle(62, -62, 18)

const berries = [
  [0, 70],
  [-22, 40],
  [22, 40],
  [-42, 8],
  [42, 8],
  [0, 12],
  [-56, -26],
  [56, -26],
  [-20, -22],
  [20, -22],
] as const

export const grapes: Drawing = (tint = purple) =>
  cord('M0-40Q-2-72-20-86', wood, 8) +
  berries.map(([x, y]) => orb(x, y, 25, tint)).join('') +
  at(0, -54, 1, shared(leaf()), -10) +
  at(-4, -52, 0.8, shared(leaf()), 205)

export const candy: Drawing = (tint = pink) =>
  cord('M-6 20L-30 92', white, 10) +
  at(
    8,
    -22,
    1,
    solid(oval(0, 0, 70), white) +
      around(
        3,
        flat('M0 0Q-34-34 0-70A70 70 0 0 1 45-54Q-4-48 0 0', tint[1]) +
          flat('M0 0Q12-46 61-35A70 70 0 0 1 70 0Q34-34 0 0', teal[1]),
      ) +
      dot(0, 0, 70, spherical('#fff/.5', '#fff/0', `${tint[3]}/.5`)) +
      gloss('M-58-14C-56-62 6-74 32-52Q-26-54-58-14'),
  ) +
  at(52, 60, 1, pair(inked('M16 0L44-18Q38 0 44 18z', orange)) + orb(0, 0, 24, orange), -24) +
  orb(-68, 50, 18, purple)
