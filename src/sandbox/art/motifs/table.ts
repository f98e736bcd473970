import {
  black,
  blue,
  cream,
  gold,
  green,
  type Material,
  red,
  white,
} from '#sandbox/art/materials.ts'
import {
  at,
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
  sparkle,
  times,
} from '#sandbox/art/pen.ts'
import { box, heart, marks, oval, spade } from '#sandbox/art/shapes.ts'
import { shared } from '#sandbox/art/svg.ts'

const card = (mark: string, suit: string, ink: Material) =>
  shared(
    flat(box(-53, -68, 104, 146, 12), '#001', 0.3) +
      inked(box(-50, -72, 100, 144, 10), white) +
      line(box(-43, -65, 86, 130, 6), gold[1], 1.5),
  ) +
  at(-30, -47, 0.8, line(mark, ink[1], 5)) +
  at(2, 10, 0.88, flat(suit, shade(ink)))

const threeCards = (tint: Material) =>
  at(
    -42,
    4,
    0.9,
    solid(box(-50, -72, 100, 144, 10), white) +
      inked(box(-42, -64, 84, 128, 6), tint, 1) +
      dashes(box(-34, -56, 68, 112, 4), gold[1], 3, '0 7'),
    -24,
  ) +
  at(-2, -8, 0.96, card(marks.K, heart, red), -5) +
  at(40, 8, 1, card(marks.A, spade, black), 16) +
  sparkle(92, -48, 18)

const diamond = 'M0-42Q14-18 32 0Q14 18 0 42Q-14 18-32 0Q-14-18 0-42'
const club = `${oval(0, -20, 19)}${oval(-20, 9, 19)}${oval(20, 9, 19)}M0-8L-4 18L-13 39H13L4 18z`

const fourAces = () =>
  [
    card(marks.A, club, black),
    card(marks.A, diamond, red),
    card(marks.A, spade, black),
    card(marks.A, heart, red),
  ]
    .map((ace, i) => at(0, 96, 0.86, at(0, -110, 1, ace), i * 21 - 34))
    .join('')

const twoCards = () =>
  at(-38, -4, 1.06, card(marks.A, club, black), -15) +
  at(38, 6, 1.06, card(marks[8], diamond, red), 13) +
  sparkle(92, -54, 18)

export const cards: Drawing = (tint = red, variant = 0) =>
  variant === 0 ? threeCards(tint) : variant === 1 ? fourAces() : twoCards()

export const chip: Drawing = (tint = red) =>
  dot(5, 7, 87, tint[3]) +
  `<circle r="84" fill="${shade(tint)}" stroke="${tint[3]}" stroke-width="4"/>` +
  dashes(oval(0, 0, 72), '#fff', 20, '24 32.5') +
  dot(0, 0, 55, tint[3]) +
  dot(0, 0, 52, shade(gold)) +
  dot(0, 0, 44, shade(white)) +
  at(0, -1, 0.72, flat(spade, tint[2])) +
  gloss('M-78 0C-80-70 20-100 60-50Q-30-64-78 0', 0.4)

const lyingChip = (tint: Material) =>
  shared(
    `<path d="M-42 0v12a42 16 0 0 0 84 0V0z" fill="${tint[2]}" stroke="${tint[3]}" stroke-width="2"/>` +
      dashes('M-40 9a42 16 0 0 0 80 0', '#dde', 9, '10 15') +
      inked(oval(0, 0, 42, 16), tint, 2) +
      dashes(oval(0, 0, 36, 13), '#fff', 5, '10 13') +
      line(oval(0, 0, 22, 7), '#fff', 2),
  )

export const chips: Drawing = (tint = red) =>
  times(8, (i) => at(4 + (i % 3), 30 - i * 14, 1, lyingChip(black))) +
  times(6, (i) => at(-54 - (i % 2) * 2, 52 - i * 14, 1, lyingChip(blue))) +
  times(5, (i) => at(56 + (i % 2) * 2, 46 - i * 14, 1, lyingChip(green))) +
  at(6, 46, 0.54, chip(tint), 14)

function die(body: Material, pip: string): string {
  const pips = (matrix: string, spots: number[][]) =>
    `<g transform="matrix(${matrix})">${flat(spots.map(([x = 0, y = 0]) => oval(x, y, 6)).join(''), pip)}</g>`
  return (
    solid(
      'M-8-60Q0-64 8-60L48-37Q54-33 54-26V26Q54 33 48 37L8 60Q0 64-8 60L-48 37Q-54 33-54 26V-26Q-54-33-48-37z',
      body,
    ) +
    flat('M0 0L53-30V30L0 62z', body[2], 0.75) +
    flat('M0-61L52-31L0 0L-52-31z', body[0], 0.55) +
    line('M-49-28L0 0L49-28M0 0V57', body[0], 4, 0.8) +
    flat(oval(0, -31, 14, 8), body === white ? red[1] : pip) +
    pips('.87 .5 0 1-27 15', [
      [-15, -15],
      [15, -15],
      [0, 0],
      [-15, 15],
      [15, 15],
    ]) +
    pips('.87-.5 0 1 27 15', [
      [-15, -15],
      [0, 0],
      [15, 15],
    ])
  )
}

export const dice: Drawing = (tint = red) =>
  at(42, -28, 0.92, die(white, black[2]), 18) +
  at(-32, 22, 1.12, die(tint, '#fff'), -12) +
  sparkle(-44, -42, 18)

const bone = (spots: number[][]) =>
  shared(
    solid(box(-38, -76, 76, 152, 12), cream, 7) +
      line('M-28 0H28', cream[3], 3) +
      orb(0, 0, 5, gold),
  ) + spots.map(([x = 0, y = 0]) => orb(x, y, 9, y < 0 ? red : black)).join('')

export const domino: Drawing = () =>
  at(
    -38,
    -4,
    1,
    bone([
      [-17, -56],
      [0, -39],
      [17, -22],
      [-17, 22],
      [17, 56],
    ]),
    -18,
  ) +
  at(
    40,
    4,
    1,
    bone([
      [-17, -56],
      [17, -56],
      [0, -39],
      [-17, -22],
      [17, -22],
      [-17, 22],
      [17, 22],
      [-17, 56],
      [17, 56],
    ]),
    14,
  )

const blankTile = () =>
  shared(solid(box(-42, -58, 100, 134, 14), green) + solid(box(-50, -68, 100, 134, 14), white))

export const tile: Drawing = () =>
  at(
    -42,
    -10,
    0.9,
    blankTile() +
      [-36, 0, 36]
        .map((y) =>
          at(
            y / 2 - 4,
            y,
            1,
            line(oval(0, 0, 14), y ? green[2] : blue[2], 5) + dot(0, 0, 6, red[1]),
          ),
        )
        .join(''),
    -16,
  ) +
  at(
    32,
    8,
    1.06,
    blankTile() +
      flat('M-36-28L34-32L28 16H16V10H-20V18H-29zM-23-18L-21 0H18L20-20z', red[1]) +
      flat('M-9-54L7-50L5 30L-1 54L-7 30z', shade(red)),
    10,
  ) +
  sparkle(88, -52, 20)
