import {
  black,
  blue,
  cream,
  gold,
  green,
  orange,
  purple,
  red,
  white,
  wood,
} from '#sandbox/art/materials.ts'
import {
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
  shade,
  solid,
  stretch,
} from '#sandbox/art/pen.ts'
import { burst, oval, polar, slices } from '#sandbox/art/shapes.ts'
import { radial, spherical } from '#sandbox/art/svg.ts'

export const roulette: Drawing = () =>
  stretch(
    1,
    0.84,
    dot(0, 14, 98, wood[3]) +
      dot(0, 11, 94, wood[2]) +
      inked(oval(0, -2, 96), wood) +
      at(
        0,
        -2,
        1,
        dot(0, 0, 83, shade(gold)) +
          dot(0, 0, 79, black[2]) +
          dashes(oval(0, 0, 63), red[1], 32, '16.5 16.5') +
          flat(`M0 0L${polar(79, 0.125)}L${polar(79, 1 / 6)}`, green[1]) +
          dashes(oval(0, 0, 71), '#fff', 6, '0 18.6') +
          line(oval(0, 0, 61), gold[1], 2) +
          dot(0, 0, 48, gold[1]) +
          dot(0, 0, 45, spherical(wood[0], wood[1], wood[2])),
      ),
  ) +
  cord('M-28-18L28 8M-24 12L24-22', gold, 5) +
  orb(0, -8, 13, gold) +
  orb(-38, 34, 8, white) +
  gloss('M-88-8C-84-74 20-96 66-54Q-30-72-88-8', 0.35)

export const wheel: Drawing = (tint = red) =>
  solid(oval(0, 0, 90), gold, 5) +
  inked(oval(0, 0, 84), tint, 2) +
  dashes(oval(0, 0, 78), gold[0], 7, '0 24.5') +
  dot(0, 0, 72, gold[1]) +
  [red, cream, blue, orange, purple, green]
    .map((ink, i) => flat(slices(69, 12, 6, i), ink[1]))
    .join('') +
  line(slices(69, 12, 2), gold[0], 2) +
  dot(0, 0, 69, radial('#fff/.4', '#fff/0@.6', '#000/.3')) +
  orb(0, 0, 20, gold) +
  inked(burst(5, 13, 6), tint, 1) +
  solid('M0-60L-14-88Q0-104 14-88z', gold) +
  orb(0, -85, 6, tint)
