import { blue, gold, green, red, teal, white, wood } from '#sandbox/art/materials.ts'
import {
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
  times,
} from '#sandbox/art/pen.ts'
import { box, burst, oval, symmetric } from '#sandbox/art/shapes.ts'
import { across, linear, shared } from '#sandbox/art/svg.ts'

export const gem: Drawing = (tint = blue) => {
  const [light, mid, dark] = tint
  return (
    solid('M-52-66H52L94-18L0 88L-94-18z', tint) +
    flat('M-52-66L-42-18H-94zM0-66L42-18H-42z', light, 0.9) +
    flat('M0-66H52L42-18zM-94-18H-42L0 88z', mid) +
    flat('M94-18H42L0 88zM52-66L94-18H42z', dark, 0.75) +
    flat('M-42-18H42L0 88z', linear(mid, light)) +
    gloss('M-52-66H0L-42-18zM-42-18H-8L0 88z', 0.7) +
    line('M-92-18H92M-52-64L-42-18L0-64L42-18L52-64M-42-18L0 84L42-18', '#fff', 1.5, 0.7) +
    sparkle(-50, -60, 28) +
    sparkle(44, 16, 14)
  )
}

export const emerald: Drawing = (tint = green) =>
  solid('M-40-88H40L76-52V52L40 88H-40L-76 52V-52z', gold) +
  inked('M-35-76H35L64-47V47L35 76H-35L-64 47V-47z', tint) +
  flat('M-35-75L-20-46L-37-29L-63-47zM35 75L20 46L37 29L63 47z', tint[0], 0.85) +
  flat('M63-47V47L37 29V-29zM-35 75H35L20 46H-20z', tint[3], 0.4) +
  flat('M-20-46H20L37-29V29L20 46H-20L-37 29V-29z', linear(tint[2], tint[1], tint[0])) +
  line('M-20-46H20L37-29V29L20 46H-20L-37 29V-29zM20-46L35-74M-37 29L-62 46', tint[0], 2) +
  gloss('M0-46H20L26-40L-37 28V-6z', 0.6) +
  sparkle(-36, -56, 26)

export const coin: Drawing = () =>
  dot(8, 5, 88, gold[3]) +
  dot(8, 5, 84, gold[2]) +
  `<circle r="84" fill="${shade(gold)}" stroke="${gold[3]}" stroke-width="4"/>` +
  dot(0, 0, 66, gold[0]) +
  dot(0, -2, 64, linear(gold[2], gold[1])) +
  `<path d="${burst(5, 48, 24)}" fill="${shade(gold)}" stroke="#a50" stroke-width="4"/>` +
  gloss('M-76 10C-84-70 20-100 60-48C10-60-50-40-76 10', 0.55)

const lyingCoin = () =>
  shared(
    `<path d="M-38 0v12a38 14 0 0 0 76 0V0z" fill="${across(gold[2], `${gold[0]}@.3`, gold[1], '#a50')}" stroke="${gold[3]}" stroke-width="2"/>` +
      inked(oval(0, 0, 38, 14), gold, 2) +
      line(oval(0, 0, 26, 8), gold[2], 2),
  )
const stack = (x: number, y: number, count: number) =>
  times(count, (i) => at(x + ((i * 7) % 5), y - i * 14, 1, lyingCoin()))

export const coins: Drawing = () =>
  stack(-4, 36, 9) +
  stack(-58, 54, 6) +
  stack(54, 46, 5) +
  stack(-24, 70, 2) +
  at(38, 50, 0.47, coin(), 12) +
  sparkle(-30, -78, 20) +
  sparkle(82, -14, 13)

export const ingot: Drawing = () =>
  solid(oval(0, -14, 80, 26), gold, 0, gold[2]) +
  plump(oval(0, -18, 46, 46), gold) +
  solid(symmetric('M0 8C40 8 66-14 92-42C104-20 78 30 58 56Q40 70 0 70'), gold) +
  line('M-82-20Q-48 22 0 22T82-20', gold[0], 4, 0.8) +
  pair(line('M20 48Q34 34 44 40T34 50', gold[3], 3, 0.5)) +
  orb(0, 44, 13, red) +
  gloss('M-32-28C-30-60 14-64 24-46Q-10-52-32-28') +
  sparkle(80, -40, 22)

export const crown: Drawing = (tint = red) =>
  inked('M-64 30C-84-72 84-72 64 30z', tint) +
  solid(symmetric('M0-70Q12-14 28-6Q44-16 50-48Q54-6 64 0Q78-6 88-30L70 52L0 52'), gold) +
  flat('M0-66Q12-14 28-4L22 50H0zM86-26L70 50H56L64 2z', gold[2], 0.35) +
  solid('M-72 42Q0 26 72 42Q80 56 70 72Q0 58-70 72Q-80 56-72 42', gold) +
  pair(orb(50, -52, 10, white) + orb(88, -36, 10, white) + orb(46, 53, 8, green)) +
  orb(0, -76, 13, tint) +
  orb(0, 49, 9, blue) +
  inked('M0-22L15 2L0 24L-15 2z', tint) +
  sparkle(-44, 8, 17)

export const chest: Drawing = (tint = wood) =>
  solid('M-72-6L-82-52Q-80-84-48-84H48Q80-84 82-52L72-6z', gold) +
  flat('M-62-6L-70-52Q-68-72-46-72H46Q68-72 70-52L62-6z', linear(tint[3], tint[1])) +
  glow(0, -16, 88, '#fe6') +
  inked('M-74 10Q-50-24-20-28Q0-46 24-28Q56-22 74 10z', gold) +
  times(7, (i) =>
    at(
      i * 19 - 57,
      Math.abs(i - 3) * 7 - 24 + (i % 2) * 12,
      0.42,
      lyingCoin(),
      ((i * 53) % 70) - 35,
    ),
  ) +
  orb(-32, -18, 11, red) +
  orb(34, -12, 10, teal) +
  solid('M-82 6H82L74 84H-74z', gold) +
  inked('M-68 22H68L63 72H-63z', tint) +
  line('M-66 39H66M-64 56H64', tint[3], 2, 0.6) +
  pair(inked('M38 20H52L49 74H36z', gold, 2)) +
  inked(symmetric('M0 6L19 6L19 38Q14 52 0 58'), gold) +
  flat('M-3 30a7 7 0 1 1 6 0l3 13H-6z', gold[3]) +
  sparkle(8, -52, 22) +
  sparkle(-52, -36, 12)

export const purse: Drawing = (tint = red) =>
  solid(symmetric('M0-76Q14-92 26-78Q42-88 52-74L26-40L0-40'), tint) +
  plump(symmetric('M0-46L26-46C66-18 88 20 80 54Q72 86 0 86'), tint) +
  line('M-16-36Q-32-20-38-4M18-36Q32-22 38-8M-14-54L-22-72M14-54L22-72', tint[3], 3, 0.45) +
  cord('M-30-46Q0-36 30-46M26-44Q58-46 62-22', gold, 8) +
  orb(63, -18, 8, gold) +
  at(-2, 30, 0.44, shared(coin())) +
  gloss('M-68 36Q-68 0-42-18Q-60 10-58 46z', 0.6) +
  at(66, 70, 0.24, shared(coin()))

export const gift: Drawing = (tint = red) =>
  inked('M-70-10H70V74Q70 86 58 86H-58Q-70 86-70 74z', tint, 4) +
  flat('M-68 0H68V22L-68 12zM44 20H68V84H44z', tint[3], 0.3) +
  inked(box(-15, 0, 30, 86), gold, 2) +
  solid(box(-80, -34, 160, 38, 8), tint) +
  inked(box(-18, -37, 36, 44, 3), gold, 2) +
  pair(
    solid('M4-42C14-92 66-98 66-64Q62-38 4-42', gold) +
      flat('M14-45Q36-72 52-62Q46-48 14-45', '#a50'),
  ) +
  orb(0, -46, 15, gold) +
  gloss(box(-73, -29, 48, 16, 5), 0.6) +
  sparkle(-48, 42, 14) +
  sparkle(76, -34, 18)
