import {
  black,
  blue,
  gold,
  green,
  type Material,
  pink,
  purple,
  red,
  teal,
  white,
} from '#sandbox/art/materials.ts'
import {
  at,
  type Drawing,
  dot,
  flat,
  gloss,
  inked,
  line,
  orb,
  shade,
  solid,
  sparkle,
  times,
} from '#sandbox/art/pen.ts'
import { box, burst, marks, oval } from '#sandbox/art/shapes.ts'
import { radial, shared } from '#sandbox/art/svg.ts'

const ball = (x: number, y: number, r: number, tint: Material, mark: string, turn: number) =>
  orb(x, y, r, tint) +
  at(
    x,
    y + 2,
    r / 40,
    shared(dot(0, 0, 21, shade(white)) + line(oval(0, 0, 25), '#fff', 1.5, 0.7)) +
      line(mark, black[2], 5),
    turn,
  )

const cluster = (tint: Material) =>
  ball(-42, -42, 42, blue, marks[3], -18) +
  ball(50, -38, 38, green, marks[5], 16) +
  ball(-66, 44, 30, purple, marks[7], -10) +
  ball(68, 50, 28, gold, marks[3], 20) +
  ball(2, 28, 58, tint, marks[8], 8) +
  sparkle(12, -70, 16)

const trio = (tint: Material) =>
  ball(4, -42, 52, gold, marks[7], 6) +
  ball(-50, 34, 50, tint, marks[3], -16) +
  ball(50, 38, 50, teal, marks[5], 14) +
  sparkle(52, -74, 18)

const drum = (tint: Material) =>
  solid('M-40 50H40L62 92H-62z', tint) +
  solid(oval(0, -12, 80), gold) +
  dot(0, -12, 74, radial(blue[3], `${blue[2]}@.7`, blue[0])) +
  ball(-40, 14, 23, green, marks[5], -20) +
  ball(42, 12, 23, purple, marks[3], 20) +
  ball(0, 34, 25, red, marks[8], 0) +
  ball(-20, -36, 22, gold, marks[7], -10) +
  ball(30, -42, 18, pink, marks[5], 30) +
  gloss('M-66-18C-64-84 20-96 48-62Q-36-72-66-18', 0.6) +
  sparkle(60, -66, 20)

export const balls: Drawing = (tint = red, variant = 0) =>
  ([cluster, trio, drum][variant] ?? cluster)(tint)

export const bingo: Drawing = (tint = blue) =>
  at(
    -12,
    -8,
    1,
    solid(box(-66, -78, 132, 156, 12), tint, 5) +
      times(5, (i) => at(i * 24 - 48, -60, 1, shared(inked(burst(5, 10, 5), gold, 1)))) +
      times(16, (i) =>
        at(
          (i % 4) * 30 - 45,
          Math.floor(i / 4) * 29 - 29,
          1,
          shared(flat(box(-13, -13, 26, 26, 4), '#fff')) +
            (i % 5
              ? at(0, 0, 0.6, line([marks[3], marks[7], marks[5]][i % 3] ?? '', black[1], 5))
              : orb(0, 0, 11, red)),
        ),
      ),
    -10,
  ) +
  ball(58, 48, 40, red, marks.B, 12) +
  ball(74, -26, 23, gold, marks[7], 20)

const stub = (tint: Material) =>
  solid('M-84-44H84V-14a14 14 0 0 0 0 28V44H-84V14a14 14 0 0 0 0-28z', tint, 4) +
  line(box(-60, -32, 120, 64, 6), tint[3], 2, 0.5)

export const ticket: Drawing = (tint = red) =>
  at(0, -26, 0.95, stub(tint), -28) +
  at(
    2,
    26,
    1,
    stub(gold) + times(3, (i) => at(i * 37 - 37, 1, 1, shared(inked(burst(5, 19, 9), tint, 2)))),
    -8,
  ) +
  sparkle(80, -28, 20)
