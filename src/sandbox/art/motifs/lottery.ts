import {
  black,
  blue,
  gold,
  green,
  type Material,
  purple,
  red,
  white,
} from '#sandbox/art/materials.ts'
import {
  at,
  type Drawing,
  dot,
  flat,
  inked,
  line,
  orb,
  shade,
  solid,
  sparkle,
  times,
} from '#sandbox/art/pen.ts'
import { box, burst, marks, oval } from '#sandbox/art/shapes.ts'
import { shared } from '#sandbox/art/svg.ts'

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

export const balls: Drawing = (tint = red) =>
  ball(-42, -42, 42, blue, marks[3], -18) +
  ball(50, -38, 38, green, marks[5], 16) +
  ball(-66, 44, 30, purple, marks[7], -10) +
  ball(68, 50, 28, gold, marks[3], 20) +
  ball(2, 28, 58, tint, marks[8], 8) +
  sparkle(12, -70, 16)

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
