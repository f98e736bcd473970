import { black, blue, cream, gold, orange, red, steel, white } from '#sandbox/art/materials.ts'
import {
  at,
  cord,
  type Drawing,
  flat,
  glow,
  inked,
  line,
  orb,
  pair,
  plump,
  solid,
  sparkle,
} from '#sandbox/art/pen.ts'
import { box, burst, oval, symmetric } from '#sandbox/art/shapes.ts'
import { across, linear } from '#sandbox/art/svg.ts'

const tongue =
  'M4-98C12-58 46-50 44-16Q58-24 60-44C100 20 72 90 0 90C-70 90-94 26-58-30Q-54-10-42-4C-52-48-14-62 4-98'

export const flame: Drawing = (tint = red) =>
  solid(tongue, tint, 0, linear(orange[1], tint[1], tint[2])) +
  at(0, 20, 0.74, flat(tongue, linear(gold[1], orange[1]))) +
  at(0, 46, 0.45, flat(tongue, linear('#fff', '#fe6'))) +
  flat('M-48-76q14 16-2 30q-10-12 2-30M48-84q12 14 0 26q-10-10 0-26', gold[1])

export const bolt: Drawing = (tint = blue) =>
  plump(oval(0, 0, 70), tint) +
  line(oval(0, 0, 58), tint[0], 2, 0.6) +
  line('M-64-40L-84-38L-80-54L-96-60M64 36L84 34L80 52L96 58M60-44L76-46L78-64', '#dff', 4) +
  solid('M-6-94H50L18-26H58L-34 94L-8 14H-52z', gold, 5) +
  flat('M-4-90H18L-22 2H8L-28 80L-5 11H-47z', '#fff', 0.45) +
  sparkle(46, -88, 20)

export const moon: Drawing = () =>
  plump('M16-88A88 88 0 1 0 84 34A70 70 0 0 1 16-88', gold) +
  flat(oval(-54, -8, 11) + oval(-26, 48, 14) + oval(18, 64, 7) + oval(-44, -46, 6), gold[2], 0.45) +
  at(46, -24, 1, solid(burst(5, 32, 16), white), 12) +
  solid('M-6 88a16 16 0 0 1 4-32a24 24 0 0 1 44-8a18 18 0 0 1 30 10a15 15 0 0 1 4 30z', white) +
  sparkle(84, -66, 14)

export const rocket: Drawing = (tint = red) =>
  at(
    6,
    -6,
    1,
    flat('M-22 50Q-34 90 0 132Q34 90 22 50', linear(gold[1], orange[1], red[1])) +
      flat('M-12 50Q-16 80 0 104Q16 80 12 50', linear('#fff', gold[1])) +
      pair(solid('M30 0Q66 22 60 72Q44 48 22 46z', tint)) +
      inked(box(-22, 42, 44, 18, 4), steel) +
      solid(
        symmetric('M0-112C44-72 46 0 27 48L0 48'),
        white,
        0,
        across('#dde', '#fff@.3', '#99b'),
      ) +
      inked('M0-113Q22-92 31-60Q0-70-31-60Q-22-92 0-113', tint) +
      inked(oval(0, -26, 22), gold) +
      orb(0, -26, 15, blue) +
      inked('M0 12Q10 40 0 70Q-10 40 0 12', tint),
    42,
  )

export const bomb: Drawing = (tint = black) =>
  cord('M32-48Q44-86 70-70', cream, 5) +
  at(26, -42, 1, solid(box(-20, -14, 40, 30, 5), gold), 32) +
  orb(-12, 20, 72, tint) +
  at(-12, 26, 1, inked(burst(5, 34, 17), gold), -10) +
  glow(74, -68, 36, orange[1]) +
  at(74, -68, 1, inked(burst(8, 26, 10), gold, 1)) +
  sparkle(74, -68, 16)
