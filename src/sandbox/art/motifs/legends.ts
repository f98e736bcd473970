import {
  blue,
  cream,
  gold,
  green,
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
import { linear, radial, shared, spherical } from '#sandbox/art/svg.ts'

export const pharaoh: Drawing = () =>
  solid(symmetric('M0-88Q44-88 60-60L94 26L60 50L54 88L0 88'), gold) +
  pair(
    flat(
      'M12-86L26-84L20-50H10zM42-77L53-67L36-42L28-48zM62-52L68-38L42-26L40-36zM73-24L79-10L44-4V-14zM84 3L90 18L42 20V8zM30 40L72 38L60 48V52H28zM26 62H58L56 74H24z',
      shade(blue),
    ),
  ) +
  inked('M-30 46H30V88H-30z', teal) +
  line('M-28 62Q0 78 28 62M-28 76Q0 92 28 76', gold[1], 5) +
  pair(inked(oval(44, -2, 7, 14), gold)) +
  plump(symmetric('M0-44L41-40Q46 10 30 36Q14 56 0 56'), gold) +
  inked('M-43-46Q0-58 43-46V-33Q0-44-43-33z', red) +
  pair(
    flat('M7-8Q20-22 34-12L42-13L34-6Q20 2 7-8', '#013') +
      flat('M12-8Q21-16 30-9Q21-3 12-8', '#fff') +
      dot(21, -9, 4, '#013') +
      line('M8-22Q22-30 37-22', blue[2], 4),
  ) +
  line('M-5-6L-8 16Q0 22 8 16', '#a50', 2.5) +
  flat('M-14 31Q0 24 14 31Q0 41-14 31', '#940') +
  inked('M-8 54H8L11 92Q0 100-11 92z', blue) +
  solid(symmetric('M0-80Q18-76 8-56L4-38L0-36'), gold) +
  orb(0, -66, 6, red)

export const pyramid: Drawing = () =>
  glow(0, -50, 62, '#fff') +
  solid('M0-80L98 56L26 80L-98 60z', gold) +
  flat('M0-80L98 56L26 80z', '#830', 0.6) +
  line(
    'M-24-46L6-42L22-48M-46-14L12-8L46-16M-64 12L17 22L64 10M-82 38L21 50L82 34M-50 42V66M-14 47V72M-36 16V42M52 44V70M44 16V42',
    gold[3],
    2,
    0.45,
  ) +
  at(
    -14,
    2,
    1,
    inked('M-30 0Q0-28 30 0Q0 24-30 0', white) + orb(0, -1, 12, teal) + dot(0, -1, 5, '#013'),
    6,
  ) +
  sparkle(0, -78, 28)

export const lantern: Drawing = (tint = red) =>
  cord('M0-98V70', gold, 3) +
  inked('M-8 66H8L16 98H-16z', tint) +
  line('M-5 76L-7 96M5 76L7 96', gold[1], 2) +
  solid(box(-32, -78, 64, 140, 6), gold) +
  solid(oval(0, -8, 82, 60), tint, 0, radial('#fe8', `${tint[1]}@.6`, tint[2])) +
  line(oval(0, -8, 60, 60) + oval(0, -8, 30, 60), gold[1], 2, 0.8) +
  at(
    0,
    -8,
    1,
    solid(burst(2, 32, 32), gold) + around(4, line('M0 0C-14-10-6-20 0-20S14-10 0 0', tint[2], 3)),
  ) +
  gloss('M-70-18Q-60-56-16-60Q-52-44-70-18', 0.6)

export const lotus: Drawing = (tint = pink) => {
  const petal = shared(
    solid(symmetric('M0-116C34-84 44-30 0 0'), tint) +
      gloss(symmetric('M0-104C16-80 18-50 0-20'), 0.5),
  )
  return (
    solid(oval(0, 58, 92, 22), green) +
    line('M0 58L-70 68M0 58L70 68M0 58V78', green[3], 2, 0.5) +
    pair(at(0, 52, 0.84, petal, 78)) +
    pair(at(0, 52, 1.08, petal, 25)) +
    at(0, 50, 1.18, petal) +
    glow(0, -4, 46, '#fe8') +
    pair(at(0, 54, 0.92, petal, 50)) +
    at(0, 56, 0.74, petal) +
    sparkle(56, -66, 16)
  )
}

export const skull: Drawing = (tint = red) =>
  pair(
    solid('M-62 78L-68 68L60-50Q76-66 94-70Q92-44 72-32z', steel) +
      cord('M-74 50L-46 82M-62 68L-82 86', gold, 8),
  ) +
  solid(box(-30, 36, 60, 42, 16), cream) +
  plump(symmetric('M0-78C60-78 68-24 56 8Q60 32 36 36L32 56L0 58'), cream) +
  solid('M-60-26C-62-98 62-98 60-26Q0-48-60-26', tint) +
  dashes('M-40-50Q0-70 44-48', '#fff', 8, '0 21') +
  pair(flat('M8-4Q22-22 46-16Q50 18 24 16Q10 12 8-4', '#201') + glow(27, 0, 14, gold[1])) +
  flat('M0 16L10 36H-10z', '#201') +
  line('M-18 46V68M-6 46V70M6 46V70M18 46V68', cream[3], 2.5)

export const potion: Drawing = (tint = purple) =>
  inked(box(-16, -96, 32, 30, 6), wood) +
  solid(symmetric('M0-68L20-68L20-40C92-14 84 88 0 88'), blue, 0, linear('#cdf', '#57b')) +
  flat('M-59 8Q-30-8 0 6T59 6C72 50 40 81 0 81S-72 50-59 8', spherical(tint[0], tint[1], tint[2])) +
  glow(0, 42, 40, tint[0]) +
  solid(box(-28, -74, 56, 16, 7), gold) +
  orb(20, -14, 7, tint) +
  orb(-4, -32, 5, tint) +
  orb(28, 46, 9, tint) +
  gloss('M-54 40Q-62-12-20-30Q-48 0-44 52z') +
  sparkle(-6, 42, 20) +
  sparkle(62, -44, 16)

export const shield: Drawing = (tint = blue) =>
  pair(
    solid('M-84 88L-80 66L54-68L66-56L-62 82z', steel) + cord('M44-78L78-44M62-62L84-84', gold, 8),
  ) +
  solid(symmetric('M0-78Q32-56 66-58Q74 48 0 92'), gold) +
  inked(symmetric('M0-63Q28-46 54-46Q56 38 0 77'), tint) +
  flat('M0-62Q28-46 53-45Q55 38 0 76z', tint[3], 0.3) +
  solid(burst(4, 42, 13), gold) +
  orb(0, 0, 10, red) +
  gloss('M-48-40Q-24-42-4-54Q-20-20-46 0z', 0.5)
