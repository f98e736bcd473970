import {
  black,
  blue,
  cream,
  gold,
  green,
  type Material,
  orange,
  pink,
  red,
  steel,
  teal,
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
  glow,
  inked,
  line,
  orb,
  pair,
  plump,
  shade,
  solid,
} from '#sandbox/art/pen.ts'
import { burst, oval, symmetric } from '#sandbox/art/shapes.ts'
import { linear } from '#sandbox/art/svg.ts'

const glare = (iris: Material) =>
  flat('M12-2Q22-28 58-30Q54 2 12-2', '#102') +
  flat('M20-6Q30-22 51-24Q46-3 20-6', shade(iris)) +
  flat(oval(36, -14, 4, 8), '#102') +
  dot(32, -17, 2.5, '#fff')

const roar = () =>
  solid(symmetric('M0 40L32 40Q32 88 0 92'), white) +
  inked(symmetric('M0 40L25 42Q22 78 0 80'), ['#200', '#601', '#f56', '#200']) +
  pair(
    flat('M12 48L17 68L24 46zM8 78L14 66L16 75z', '#fff') +
      inked('M0 26C14 8 44 22 40 40Q26 60 0 42z', white, 2) +
      dashes('M18 34L32 31M20 42L31 39', '#325', 2, '0 6'),
  ) +
  inked(symmetric('M0 14L17 14Q20 22 0 34'), ['#f9a', '#b45', '#612', '#200'])

export const tiger: Drawing = (tint = orange) =>
  pair(
    solid('M34-66Q62-102 82-76Q90-54 68-36z', tint) +
      flat('M50-62Q66-84 74-70Q76-58 66-48z', '#301'),
  ) +
  solid(symmetric('M0-40L72-30L92 0L82 2L96 28L80 28L84 52L64 52L58 72L0 74'), white) +
  plump(symmetric('M0-76Q56-76 72-32Q84 10 56 36L30 54L0 54'), tint) +
  pair(
    flat('M14-14Q22-46 54-40Q66-20 54 2Q36 12 14-2', '#fff', 0.9) +
      glare(green) +
      flat(
        'M0-68Q18-70 32-62Q16-62 0-58M0-52Q14-54 26-48Q12-46 0-43M0-74L4-60L0-26M48-64Q64-52 70-34Q58-48 40-54zM76-14Q72 12 46 20Q64 6 66-18zM84 18Q70 40 48 40Q68 30 74 14z',
        '#201',
      ) +
      line('M12-2Q12 8 17 14', tint[2], 3),
  ) +
  roar()

export const lion: Drawing = () =>
  solid(
    symmetric(
      'M0-98L18-84L40-94L48-74L74-74L72-52L94-42L84-20L100 2L84 16L92 44L70 48L68 76L44 74L30 96L14 88L0 100',
    ),
    ['#f8a040', '#b8480e', '#6a1c08', '#300'],
  ) +
  inked(burst(13, 84, 62), orange, 1) +
  at(
    0,
    0,
    0.8,
    pair(solid(oval(56, -56, 19), gold) + dot(56, -54, 10, wood[2])) +
      plump(symmetric('M0-58Q24-80 50-56Q76-24 64 16Q56 46 30 62L0 62'), gold) +
      pair(glare(teal) + line('M10-16Q24-38 54-38M12-2Q12 8 17 14M58 6Q52 20 44 24', '#a50', 4)) +
      line('M0-48V-28', '#a50', 3) +
      roar(),
  )

export const wolf: Drawing = () =>
  pair(solid('M22-54L66-98Q82-60 68-22z', steel) + flat('M40-52L64-80Q70-58 62-38z', black[1])) +
  solid(symmetric('M0-64Q44-66 66-36L90-4L76-2L94 26L70 26L74 50L50 50L28 78L0 90'), steel) +
  pair(
    flat('M16 8Q46 12 66-10L84 22L64 21L68 45L47 45L26 73z', shade(white)) +
      flat('M8-20Q24-48 60-42L64-24L14 6z', steel[2], 0.7) +
      glare(gold),
  ) +
  flat(symmetric('M0-63L24-60L10-30L12 20L0 30'), linear(black[1], steel[1])) +
  inked(symmetric('M0 60L22 58Q18 88 0 92'), white) +
  pair(flat('M0 62H22L16 76H0z', '#401') + flat('M11 62L15 80L21 60z', '#fff')) +
  flat(symmetric('M0 0Q14 4 18 22Q34 46 26 58Q12 70 0 62'), shade(white)) +
  pair(line('M18 22Q34 46 26 58Q12 70 0 62V52', steel[3], 3)) +
  inked(symmetric('M0 32Q20 32 16 44Q8 54 0 54'), black)

export const panda: Drawing = () =>
  pair(plump(oval(58, -56, 28), black)) +
  plump(symmetric('M0-70C54-70 84-28 88 16C90 60 48 78 0 78'), white) +
  pair(
    at(36, -2, 1, flat(oval(0, 0, 21, 28), shade(black)), -32) +
      dot(33, -5, 11, '#fff') +
      dot(32, -4, 8, wood[2]) +
      dot(29, -8, 3, '#fff') +
      glow(62, 34, 18, pink[1], 0.7),
  ) +
  inked('M-18 44Q0 50 18 44Q14 66 0 66T-18 44', red) +
  pair(line('M0 32V40Q12 52 25 40', black[2], 3)) +
  inked(symmetric('M0 18Q18 18 13 27Q6 35 0 35'), black) +
  cord('M-84 88L84 72', green, 12) +
  line('M-40 77l1 14M10 72l1 14M54 68l1 14', green[3], 3) +
  inked('M56 72Q66 40 98 38Q90 66 56 72', green)

export const bull: Drawing = (tint = wood) =>
  pair(
    solid('M50-14Q78-30 96-12Q78 12 52 6', tint) +
      solid('M36-52Q82-50 74-98C112-60 96-20 46-24z', cream),
  ) +
  plump(symmetric('M0-62Q50-64 60-26Q64 14 40 52L0 60'), tint) +
  inked(symmetric('M0-72Q30-76 42-52L28-52L26-34L14-42L0-20'), black) +
  at(0, 4, 0.88, pair(glare(orange))) +
  plump(symmetric('M0 22Q42 20 46 50Q44 78 0 78'), cream) +
  pair(at(20, 46, 1, flat(oval(0, 0, 7, 11), wood[3]), 30)) +
  cord('M-15 56A21 21 0 1 0 15 56', gold, 6)

export const dragon: Drawing = (tint = red) =>
  solid(
    symmetric(
      'M0-80L14-60L56-66L52-50L92-52L76-30L100-18L80-4L96 22L72 22L80 52L54 46L50 76L26 70L0 100',
    ),
    orange,
  ) +
  pair(
    solid('M20-48Q26-84 60-100Q48-84 46-76L70-80Q56-66 42-62L38-42z', gold) +
      solid('M52-26L86-38Q80-8 56 4', tint),
  ) +
  plump(symmetric('M0-60Q40-62 56-32Q68 0 54 24Q46 74 0 84'), tint) +
  inked(symmetric('M0 30L42 28Q36 70 0 72'), ['#200', '#501', '#f45', '#200']) +
  pair(
    flat('M26 40L30 64L40 36zM2 42l5 10l5-10l5 9l6-10zM12 71L18 56L24 66z', '#fff') +
      at(0, -8, 0.95, glare(gold)) +
      inked('M8-20Q16-46 40-44L68-54Q60-34 44-33Q24-32 8-20', gold, 2),
  ) +
  plump(symmetric('M0-14Q12-12 16 4Q40-2 46 20Q48 42 24 40Q10 44 0 42'), tint) +
  line('M-8-4Q0-9 8-4M-10 6Q0 0 10 6', tint[2], 3) +
  pair(
    at(24, 19, 1, flat(oval(0, 0, 8, 5), tint[3]), -30) + cord('M44 24C84 10 62 66 94 70', gold, 3),
  ) +
  orb(0, -44, 10, tint === blue ? red : blue)

export const rooster: Drawing = () =>
  solid(
    'M-36-40C-62-66-38-84-26-66C-34-100 4-104 4-74C16-102 48-88 32-64C62-76 68-44 40-34z',
    red,
  ) +
  solid('M-30 10L-52 76L-28 66L-18 94L2 74L24 96L36 70L66 84L62 58L92 60Q56 20 50-10z', teal) +
  plump(
    'M-40-30C-24-64 36-62 50-20Q56 14 76 42L50 36L48 62L26 46L12 72L-2 48L-26 62Q-22 30-40 0z',
    orange,
  ) +
  line('M30-10Q34 14 46 28M14 10Q16 28 22 38', orange[0], 3, 0.7) +
  plump('M-40 2C-66 34-44 58-30 42C-14 52-6 24-22 0z', red) +
  flat('M-40-30Q-14-50 10-30Q14 0-26 8z', shade(red)) +
  solid('M-38-8L-72 4Q-52 12-34 4zM-38-32Q-74-32-88-4Q-60-14-32-8z', gold) +
  at(-44, -8, 0.85, glare(gold))
