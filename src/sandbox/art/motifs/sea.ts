import {
  blue,
  cream,
  gold,
  type Material,
  orange,
  pink,
  purple,
  red,
  white,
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
  pair,
  plump,
  shade,
  solid,
} from '#sandbox/art/pen.ts'
import { burst, oval, symmetric } from '#sandbox/art/shapes.ts'
import { shared } from '#sandbox/art/svg.ts'

const eye = (x: number, y: number, r: number) =>
  at(
    x,
    y,
    r / 14,
    shared(inked(oval(0, 0, 14), white, 2) + dot(-2, 1, 9, '#013') + dot(-5, -3, 3.5, '#fff')),
  )

export const fish: Drawing = (tint = orange) =>
  solid('M48 0Q70-46 98-46Q86 0 98 46Q70 46 48 6', gold) +
  line('M62-4L86-30M64 3H86M62 10L86 32', gold[2], 2) +
  solid('M-40-44Q-16-92 30-74Q52-58 50-22z', gold) +
  line('M-14-54L-4-74M6-52L18-70M26-42L36-58', gold[2], 2) +
  solid('M-6 48Q14 82 42 64L42 28z', gold) +
  plump('M-92 6C-78-62 20-80 64 2C30 70-64 76-92 6', tint) +
  inked(
    'M-34-50Q-22-54-12-53Q12 0-12 56Q-24 57-34 53Q-12 0-34-50M22-42L38-30Q46 2 36 36L20 46Q34 2 22-42',
    white,
  ) +
  inked('M-16 14Q16 2 24 24Q8 48-16 24z', gold) +
  eye(-55, -10, 17) +
  line('M-88 16Q-72 32-56 22', tint[3], 4) +
  gloss('M-70-26Q-30-66 22-38Q-26-48-70-26', 0.6)

export const koi: Drawing = (tint = red) =>
  solid('M24 52Q-4 30-52 44Q-36 56-22 60Q-46 72-48 94Q4 92 28 62', orange) +
  line('M10 54L-28 48M10 64L-28 84', orange[0], 2) +
  solid(
    'M-24-24Q-56-4-50 22Q-14 16-4-18M6-66Q26-98 58-90Q52-62 30-52M62-36Q98-16 84 28L64 16',
    orange,
  ) +
  plump(
    'M-76-52C-60-88 20-84 56-44C90-4 74 52 18 66C38 38 30 12-2 0C-34-8-76-16-76-52',
    tint === gold ? gold : white,
  ) +
  flat(
    'M-44-73Q-20-80 2-72Q-2-48-24-50Q-44-54-44-73M24-66Q56-52 68-20Q48-8 34-26Q14-40 24-66M71 4Q70 36 44 54Q38 30 48 12z',
    shade(tint === gold ? orange : tint),
  ) +
  line(
    'M4-44q10 4 6 14M18-30q10 4 6 14M14-54q10 4 6 14M34-14q10 4 4 14M50-8q8 6 2 14M-26-44q8 12-2 24',
    white[3],
    2,
    0.35,
  ) +
  eye(-48, -46, 13) +
  line('M-72-38Q-62-26-50-26', white[3], 3) +
  cord('M-72-42Q-92-32-84-10', gold, 2) +
  orb(-70, 26, 9, blue) +
  orb(-86, 48, 6, blue)

export const puffer: Drawing = (tint = gold) =>
  solid('M60 0L98-28Q90 0 98 28z', orange) +
  at(
    -6,
    0,
    1,
    solid(burst(16, 90, 64), orange) +
      plump(oval(0, 0, 70), tint) +
      flat('M-66 20Q0 0 66 20A69 69 0 0 1-66 20', shade(cream)) +
      dashes('M-34-52Q20-70 50-30M20-40Q40-30 54-6', tint[2], 7, '0 17') +
      eye(-42, -14, 20) +
      eye(4, -14, 22) +
      inked(oval(-22, 26, 14, 12), pink) +
      dot(-22, 26, 5, pink[3]) +
      inked('M34 16Q62 0 64 24Q56 44 34 24z', orange),
  )

const sharkSkin: Material = ['#b4e4ff', '#4a90d0', '#234a8c', '#013']

export const shark: Drawing = () =>
  solid(
    'M-6-48Q14-86 46-90Q34-62 42-32zM66 14Q78-22 100-32Q92 4 88 26Q98 46 96 68Q74 54 64 34z',
    sharkSkin,
  ) +
  plump('M-98-26C-50-70 44-66 80 26C40 56-44 76-76 30Q-92 0-98-26', sharkSkin) +
  flat('M-95-17Q-40-22-8 6Q30 30 72 30C30 56-44 74-75 29z', shade(white)) +
  inked('M-84-2Q-50 6-18 2Q-26 46-56 42Q-74 34-84-2', ['#401', '#812', '#e45', '#013']) +
  flat(
    'M-82-1l8 15l5-12l7 15l6-14l7 15l6-15l7 13l5-14l5 9l5-10Q-50 7-82-1M-70 32l8-11l4 13l7-12l5 13l7-12l3 9l-12 9l-14-1z',
    '#fff',
  ) +
  solid('M8 28Q16 66 50 82Q46 50 38 26', sharkSkin) +
  line('M8-16q6 12 2 24M20-14q6 12 2 22M32-10q5 10 2 18', sharkSkin[3], 3, 0.6) +
  eye(-38, -26, 10) +
  line('M-54-32L-24-41', sharkSkin[3], 6) +
  gloss('M-80-32Q-24-66 28-36Q-26-52-80-32', 0.6)

export const octopus: Drawing = (tint = purple) =>
  pair(
    ['M30 8C70 30 100 0 84-26Q72-36 68-20', 'M24 20C44 62 94 66 88 36', 'M10 24C6 80 48 98 54 74']
      .map((d) => cord(d, tint, 17) + dashes(d, pink[0], 6, '0 13'))
      .join(''),
  ) +
  plump(symmetric('M0-90C56-90 72-40 50-6Q46 14 42 24Q24 42 0 42'), tint) +
  gloss('M-42-46C-42-86 16-88 28-70Q-16-74-42-46') +
  dashes('M24-62Q44-54 40-34', tint[0], 8, '0 14') +
  pair(eye(22, -6, 16) + line('M6-18L38-28', tint[3], 6)) +
  line('M-12 22Q0 32 14 20', tint[3], 4)

export const crab: Drawing = (tint = red) =>
  pair(
    cord('M48 34L82 36L94 56M44 46L70 56L76 78M32 54L50 68L50 86', tint, 7) +
      cord('M48 16Q76 8 72-22', tint, 11) +
      plump('M70-14C34-26 36-70 58-86Q58-58 68-50Q80-62 80-82C106-58 100-20 70-14', tint) +
      cord('M18 0L20-22', tint, 6),
  ) +
  plump(symmetric('M0-8Q50-8 64 26Q52 66 0 66'), tint) +
  pair(eye(20, -28, 14)) +
  gloss('M-46 18Q-20-10 30 4Q-16 4-46 18') +
  line('M-18 34Q0 50 18 34', tint[3], 4)
