import { backdrop } from './backdrops.ts'
import { type Cast, cast } from './casting.ts'
import { gold, type Material } from './materials.ts'
import { place } from './motifs.ts'
import { type Palette, palettes } from './palettes.ts'
import { at, flat, sparkle } from './pen.ts'
import { seededRandom } from './random.ts'
import { box } from './shapes.ts'
import { linear, type Picture } from './svg.ts'
import { stackedTitle } from './title.ts'
import type { GameKind } from './worlds.ts'

/** Arranges a cast around the origin. `side` is 1 or -1, and flips the arrangement. */
type Composition = (cast: Cast, side: number) => string

const flanked: Composition = ({ hero, partner, prop, look }, side) =>
  place(partner ?? prop, -100, 44, 0.5, -18) +
  place(partner ?? prop, 100, 44, 0.5, 18) +
  place(hero, 0, 0, 1.14, side * 3, look)

const shower: Composition = ({ hero, prop, look }, side) =>
  place(prop, side * 112, -66, 0.24, 24) +
  place(prop, side * -116, -30, 0.3, -20) +
  place(prop, side * -34, -140, 0.17, 40) +
  place(hero, 0, 2, 1.18, side * -6, look) +
  place(prop, side * 116, 62, 0.42, 14) +
  place(prop, side * -112, 78, 0.3, -30)

const duet: Composition = ({ hero, partner, prop, look }, side) =>
  place(prop, side * -114, -62, 0.24, -20) +
  place(prop, side * 128, 78, 0.3, 20) +
  place(hero, side * 16, 0, 1.14, side * 6, look) +
  place(partner ?? prop, side * -88, 58, 0.58, side * -12)

/** 300×400. A square crop keeps y = 70 to 370, and the site's badges cover the top corners. */
export async function gamePicture(name: string, kind: GameKind): Promise<Picture> {
  const random = seededRandom(name)
  const chosen = cast(name, kind, random)
  const [light, bright, deep, night] = palettes[chosen.hue]
  // A hero in the backdrop's own colour needs the lights turned down to stand out.
  const dim = chosen.toneOnTone
    ? random.pick([true, true, false])
    : random.pick([true, false, false, false])
  const palette: Palette = dim ? [bright, deep, night, night] : [light, bright, deep, night]
  const compose = random.pick(
    chosen.partner ? [duet, duet, flanked] : [shower, shower, flanked, duet],
  )
  const lead: Material = ['#fff', light, bright, night]
  const title = await stackedTitle(name, 258, {
    face: random.pick(['round', 'comic', 'slab']),
    lead,
    rim: random.pick([undefined, bright, gold[2]]),
    arch: random.pick([0, 14]),
  })
  return {
    width: 300,
    height: 400,
    scene:
      backdrop(chosen.backdrop, { width: 300, height: 400, x: 150, y: 180, palette, random }) +
      flat(box(0, 250, 300, 150), linear(`${night}/0`, `${night}/.9`)) +
      at(150, 180, 1, compose(chosen, random.pick([1, -1]))) +
      sparkle(random.between(20, 60), random.between(80, 130), 12) +
      sparkle(random.between(240, 280), random.between(130, 190), 10),
    lettering: at(150, 353, 1, title, random.pick([0, 0, -4])),
  }
}
