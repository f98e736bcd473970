import {
  black,
  blue,
  gold,
  green,
  orange,
  purple,
  red,
  teal,
  white,
} from '#sandbox/art/materials.ts'
import {
  around,
  at,
  cord,
  type Drawing,
  dot,
  flat,
  gloss,
  glow,
  inked,
  line,
  orb,
  pair,
  plump,
  shade,
  solid,
  sparkle,
} from '#sandbox/art/pen.ts'
import { box, burst, oval, symmetric } from '#sandbox/art/shapes.ts'
import { across, linear, spherical } from '#sandbox/art/svg.ts'

const roundness = (r: number) => dot(0, 0, r, spherical('#fff/.35', '#fff/0', '#002/.5'))

export const football: Drawing = () =>
  at(
    0,
    0,
    1,
    inked(oval(0, 0, 84), white, 4) +
      flat('M0-31L29-10L18 25H-18L-29-10z', black[1]) +
      around(
        5,
        line('M0-30V-56M26-72L60-41', black[1], 2.5) +
          flat('M0-55L-28-70L-22-81Q0-87 22-81L28-70z', black[1]),
      ),
    14,
  ) + roundness(84)

export const basketball: Drawing = () =>
  plump(oval(0, 0, 84), orange) +
  at(
    0,
    0,
    1,
    line('M0-84Q16 0 0 84M-84 0Q0 16 84 0M-58-60Q-12 4-58 60M58-60Q26 4 58 60', orange[3], 4),
    22,
  ) +
  roundness(84) +
  gloss('M-66-26Q-48-78 10-72Q-40-60-66-26', 0.6)

export const tennis: Drawing = (tint = red) =>
  at(
    -8,
    -4,
    1,
    line(
      'M-30-80V8M-15-90V18M0-92V22M15-90V18M30-80V8M-34-74H34M-44-58H44M-46-42H46M-46-26H46M-42-10H42M-30 6H30',
      '#fff',
      2,
      0.85,
    ) +
      cord(`${oval(0, -36, 48, 58)}M-26 14L0 56L26 14`, tint, 8) +
      cord('M0 58V104', black, 13),
    32,
  ) +
  orb(50, 50, 38, ['#fbffc0', '#d4f02c', '#78a00a', '#240']) +
  line('M24 26Q54 46 30 80M72 22Q52 52 80 72', '#fff', 4)

export const trophy: Drawing = () => {
  const metal = across(gold[2], `${gold[0]}@.3`, gold[1], '#b50')
  return (
    pair(cord('M50-62H82Q88-10 34 0', gold, 8)) +
    solid(symmetric('M0-78L58-78Q60 4 12 22Q6 46 34 58L0 58'), gold, 0, metal) +
    inked(box(-64, -88, 128, 14, 6), gold) +
    inked(box(-20, 20, 40, 10, 5), gold, 2) +
    inked('M-44 58H44L52 90H-52z', black) +
    flat(box(-24, 67, 48, 14, 3), shade(gold)) +
    at(0, -34, 1, flat(burst(5, 27, 13), '#b50')) +
    sparkle(-48, -76, 22)
  )
}

export const gamepad: Drawing = (tint = purple) =>
  pair(inked(box(36, -62, 38, 24, 9), black)) +
  solid(symmetric('M0-44L30-48Q74-58 84-24Q104 40 90 58Q70 76 44 28L0 26'), tint, 7) +
  gloss('M-76-22Q-70-48-32-41H32Q70-48 76-22Q0-34-76-22', 0.5) +
  inked('M-62-32h14v13h13v14h-13v13h-14v-13h-13v-14h13z', black, 2) +
  orb(56, -27, 8, gold) +
  orb(71, -12, 8, red) +
  orb(56, 3, 8, green) +
  orb(41, -12, 8, blue) +
  pair(dot(23, 12, 17, teal[1]) + orb(23, 12, 14, black)) +
  line('M-12-22H12', teal[0], 5)

export const phone: Drawing = (tint = purple) =>
  at(
    0,
    0,
    1,
    solid(box(-52, -92, 104, 182, 18), black, 4) +
      flat(box(-46, -86, 92, 170, 13), linear(tint[1], tint[2])) +
      flat(box(-14, -82, 28, 7, 3), black[3]) +
      glow(0, -34, 44, tint[0]) +
      at(0, -34, 1, solid(burst(5, 30, 15), gold)) +
      [red, teal, orange]
        .map(
          (ink, i) => inked(box(i * 28 - 40, 10, 24, 32, 5), ink, 1) + sparkle(i * 28 - 28, 26, 8),
        )
        .join('') +
      inked(box(-34, 54, 68, 18, 9), gold, 1) +
      gloss('M-44-74Q-44-84-34-84H20L-44 20z', 0.25),
    10,
  )
